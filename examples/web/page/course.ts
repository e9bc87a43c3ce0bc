// Which levels there are, and what they are called.

import type { Cell, Level, Metric } from "rubik-square";

import { shapeOf } from "./geometry.js";

/** The par that each level aims for. */
export const DIFFICULTIES = [1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 10, 12];
const GOALS = { numbers: "Numbers", colours: "Colours", row: "First row" };
const DAY_MS = 86_400_000;

export interface Course {
  size: string;
  goal: keyof typeof GOALS;
  metric: Metric;
}

export interface Choice extends Course {
  /** A level's number from 1, a day such as "2026-03-14", or "shuffle". */
  name: number | string;
}

export function isChoice(value: unknown): value is Choice {
  const { size, goal, metric, name } = (value ?? {}) as Partial<Choice>;
  const isNamed = typeof name === "number" || typeof name === "string";
  return typeof size === "string" && typeof metric === "string" && String(goal) in GOALS && isNamed;
}

export function keyOf({ size, goal, metric, name }: Choice): string {
  return `${size} ${goal} ${metric} ${name}`;
}

/** The numbers of a course's levels. Two colours on 2x2 have only five unsolved boards. */
export function numbersOf({ size, goal }: Course): number[] {
  const length = size === "2x2" && goal === "colours" ? 5 : DIFFICULTIES.length;
  return Array.from({ length }, (_, index) => index + 1);
}

export function goalOf({ size, goal }: Course): Cell[] {
  const { columns, rows } = shapeOf(size);
  return Array.from({ length: columns * rows }, (_, cell) => {
    if (goal === "colours") return String.fromCharCode(65 + Math.floor(cell / columns));
    return goal === "row" && cell >= columns ? "." : cell + 1;
  });
}

/** Undefined if the level's goal is none of those on offer. */
export function courseOf({ size, metric, goal }: Level): Course | undefined {
  const courses = (Object.keys(GOALS) as Course["goal"][]).map((goal) => ({ size, metric, goal }));
  return courses.find((course) => String(goalOf(course)) === String(goal));
}

/** The day so many from now, by the player's own clock, so that the puzzle changes at their midnight. */
export function day(ahead = 0): string {
  const now = new Date();
  const local = now.getTime() - now.getTimezoneOffset() * 60_000;
  return new Date(local + ahead * DAY_MS).toISOString().slice(0, 10);
}

export function titleOf(choice: Choice | null): string {
  if (!choice) return "Shared level";
  const { name } = choice;
  if (typeof name === "number") return `Level ${name}`;
  if (name === "shuffle") return "Shuffle";
  return name === day() ? "Daily" : name;
}

export function subtitleOf(size: string, goal?: Course["goal"]): string {
  return size.replace("x", " × ") + (goal ? ` · ${GOALS[goal]}` : "");
}
