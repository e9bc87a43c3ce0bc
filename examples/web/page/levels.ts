// The levels on offer, and the card that offers them.

import type { Cell, DealOptions, Metric } from "rubik-square";

import { byId, counted, create, field, onClick, setText } from "./dom.js";
import { shapeOf } from "./geometry.js";
import { savedStars } from "./store.js";

/** The par that each level aims for. */
const DIFFICULTIES = [1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 10, 12];
const DAILY_DIFFICULTY = 6;
const SQUARES = Array.from({ length: 19 }, (_, index) => `${index + 2}x${index + 2}`);
const OBLONGS = ["3x2", "4x3", "3x5", "5x4", "4x6", "6x5", "8x6"];
const GOALS = { numbers: "Numbers", colours: "Colours", row: "First row" };

export interface Course {
  size: string;
  goal: keyof typeof GOALS;
  metric: Metric;
}

export interface Choice extends Course {
  /** A level's number from 1, a day such as "2026-03-14", or "shuffle". */
  name: number | string;
}

export function keyOf({ size, goal, metric, name }: Choice): string {
  return `${size} ${goal} ${metric} ${name}`;
}

export function titleOf({ name }: Choice): string {
  if (typeof name === "number") return `Level ${name}`;
  if (name === "shuffle") return "Shuffle";
  return name === today() ? "Daily" : name;
}

export function dealOptionsOf({ size, goal, metric, name }: Choice): DealOptions {
  const { columns, rows } = shapeOf(size);
  const wanted = (cell: number): Cell => {
    if (goal === "colours") return String.fromCharCode(65 + Math.floor(cell / columns));
    return goal === "row" && cell >= columns ? "." : cell + 1;
  };
  const rules = {
    size,
    metric,
    goal: Array.from({ length: columns * rows }, (_, cell) => wanted(cell)),
  };
  if (typeof name === "number") return { ...rules, difficulty: DIFFICULTIES[name - 1], seed: name };
  if (name === "shuffle") return rules;
  return { ...rules, difficulty: DAILY_DIFFICULTY, seed: Number(name.replaceAll("-", "")) };
}

/** By the player's own clock, so that the puzzle changes at their midnight. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function starsIn(count: number): HTMLElement[] {
  return [1, 2, 3].map((star) => create("i", star <= count ? "star won" : "star"));
}

export class LevelCard {
  private readonly form = byId("course", HTMLFormElement);
  private readonly buttons = DIFFICULTIES.map(() => create("button"));

  /** `byButton` is false if the player only changed the course, and may not be done with that. */
  constructor(choose: (choice: Choice, byButton: boolean) => void) {
    const options = [...SQUARES, ...OBLONGS].map(
      (size) => new Option(size.replace("x", " × "), size, size === "4x4", size === "4x4"),
    );
    byId("course-size").append(...options);
    byId("levels").append(...this.buttons);
    const chooseName = (name: Choice["name"]): void => choose({ ...this.course, name }, true);
    this.buttons.forEach((button, index) =>
      button.addEventListener("click", () => chooseName(index + 1)),
    );
    onClick("daily", () => chooseName(today()));
    onClick("shuffle", () => chooseName("shuffle"));
    this.form.addEventListener("change", () => choose(this.after(null), false));
  }

  /** The next level after this one, or else the first that is not yet solved, or else a shuffle. */
  after(choice: Choice | null): Choice {
    const { course } = this;
    const won = savedStars();
    const unsolved = DIFFICULTIES.findIndex(
      (_, index) => !won[keyOf({ ...course, name: index + 1 })],
    );
    const number = typeof choice?.name === "number" ? choice.name + 1 : unsolved + 1;
    const isLevel = choice?.name !== "shuffle" && number >= 1 && number <= DIFFICULTIES.length;
    return { ...course, name: isLevel ? number : "shuffle" };
  }

  /** Shows the course of the level that is being played, and what has been won in it. */
  show(current: Choice | null): void {
    for (const name of ["size", "goal", "metric"] as const) {
      if (current) field(this.form, name).value = current[name];
    }
    const { course } = this;
    const won = savedStars();
    const starsOf = (name: Choice["name"]): number => won[keyOf({ ...course, name })] ?? 0;
    let total = 0;
    this.buttons.forEach((button, index) => {
      const [name, stars] = [index + 1, starsOf(index + 1)];
      total += stars;
      button.replaceChildren(String(name), create("span", "stars", ...starsIn(stars)));
      button.setAttribute("aria-label", `Level ${name}, ${counted(stars, "stars")}`);
      button.setAttribute("aria-current", String(current?.name === name));
    });
    setText("tally", `${total} of ${3 * this.buttons.length} stars`);
    setText("daily", starsOf(today()) > 0 ? "Today’s puzzle ✓" : "Today’s puzzle");
    byId("daily").setAttribute("aria-current", String(current?.name === today()));
    byId("shuffle").setAttribute("aria-current", String(current?.name === "shuffle"));
  }

  private get course(): Course {
    return Object.fromEntries(new FormData(this.form)) as unknown as Course;
  }
}

export function subtitleOf(size: string, goal?: Course["goal"]): string {
  return size.replace("x", " × ") + (goal ? ` · ${GOALS[goal]}` : "");
}
