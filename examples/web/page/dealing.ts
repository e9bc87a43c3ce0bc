// Deals the level of a choice, and finds the choice of a level.

import { Dealer } from "rubik-square";
import type { DealOptions, DealtLevel, Level } from "rubik-square";

import { courseOf, day, DIFFICULTIES, goalOf, keyOf, numbersOf } from "./course.js";
import type { Choice } from "./course.js";
import { inSlices, UNITS } from "./slices.js";

const DAILY_DIFFICULTY = 6;
/** The seeds that are tried for a new board, before an easier one will do. */
const TRIES = 30;
/** Between the seeds of one level. It is more than there are levels. */
const SEED_STRIDE = 100;

const numbered = new Map<string, DealtLevel>();

/** Null if `signal` aborts first. */
export async function levelFor(choice: Choice, signal: AbortSignal): Promise<DealtLevel | null> {
  const { size, metric, name } = choice;
  const rules = { size, metric, goal: goalOf(choice) };
  if (name === "shuffle") return deal(rules, signal);
  const difficulty = difficultyOf(name);
  if (typeof name === "string") {
    return deal({ ...rules, difficulty, seed: Number(name.replaceAll("-", "")) }, signal);
  }

  const known = numbered.get(keyOf(choice));
  if (known) return known;
  let level = await deal({ ...rules, difficulty, seed: name }, signal);
  const hardest = level?.par ?? 0;
  for (let tries = 1; level && tries < hardest * TRIES; tries++) {
    if (!(await isRepeat(level, choice, name, signal))) break;
    const difficulty = hardest - Math.floor(tries / TRIES);
    level = await deal({ ...rules, difficulty, seed: name + tries * SEED_STRIDE }, signal);
  }
  if (!level || signal.aborted) return null;
  numbered.set(keyOf(choice), level);
  return level;
}

/**
 * The numbered or daily level that has this board, or else null. A link does not name its level,
 * so the likely ones are dealt again. A friend's daily may be a day ahead or behind.
 */
export async function choiceFor(level: Level, signal: AbortSignal): Promise<Choice | null> {
  const course = courseOf(level);
  if (!course) return null;
  for (const name of [day(), ...numbersOf(course), day(-1), day(1)]) {
    if (await isLevelOf({ ...course, name }, level, signal)) return { ...course, name };
  }
  return null;
}

function difficultyOf(name: Choice["name"]): number {
  return typeof name === "number" ? (DIFFICULTIES[name - 1] ?? 1) : DAILY_DIFFICULTY;
}

/** No level's par is above its difficulty, so the easier ones need not be dealt. */
async function isLevelOf(choice: Choice, level: Level, signal: AbortSignal): Promise<boolean> {
  if (difficultyOf(choice.name) < level.par) return false;
  return String((await levelFor(choice, signal))?.board) === String(level.board);
}

async function isRepeat(
  level: Level,
  choice: Choice,
  number: number,
  signal: AbortSignal,
): Promise<boolean> {
  for (let name = 1; name < number; name++) {
    if (await isLevelOf({ ...choice, name }, level, signal)) return true;
  }
  return false;
}

async function deal(options: DealOptions, signal: AbortSignal): Promise<DealtLevel | null> {
  if (signal.aborted) return null;
  const dealer = new Dealer(options);
  const dealt: { level: DealtLevel | null } = { level: null };
  await inSlices(signal, () => !(dealt.level = dealer.step(UNITS)));
  dealer.free();
  return dealt.level;
}
