// What a level asks for, and how it went: the stars, and what the coach says.

import type { Level } from "rubik-square";

import { courseOf } from "./course.js";
import { counted } from "./dom.js";
import type { Game } from "./game.js";

type Words = [lead: string, detail: string];

const TASKS = {
  numbers: "Drag rows and columns into order.",
  colours: "Give each letter a row, from A down.",
  row: "Put just the first row in order.",
  other: "Drag rows and columns to match the goal.",
};

/** 0 until it is solved. */
export function starsFor({ isSolved, isHelped, spent }: Game, { par }: Level): number {
  if (!isSolved) return 0;
  return isHelped ? 1 : 1 + Number(spent <= 2 * par) + Number(spent <= par);
}

export function taskOf(level: Level): Words {
  const length = counted(level.par, level.metric);
  return [
    TASKS[courseOf(level)?.goal ?? "other"],
    level.par_proven ? `It takes just ${length}.` : `The solver found ${length}. Beat it?`,
  ];
}

export function verdictOn({ spent, isHelped }: Game, { par, par_proven, metric }: Level): Words {
  const took = counted(spent, metric);
  if (isHelped) return ["Solved, with help.", "Retry alone for more stars."];
  if (spent > par) return [`Solved in ${took}.`, `It can be done in ${par}.`];
  if (spent < par) return ["You beat the solver!", `${took}, against its ${par}.`];
  if (par_proven) return ["Perfect!", `${took}, and no way is shorter.`];
  return ["On par!", `${took}, as the solver found.`];
}
