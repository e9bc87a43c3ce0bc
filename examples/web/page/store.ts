// What the browser keeps between visits. Each game and each level's stars has a key of its own, so
// a tab writes nothing but what was played in it. Later releases must read all of it.

import type { Move } from "rubik-square";

import { isChoice } from "./course.js";
import type { Choice } from "./course.js";
import type { Attempt } from "./game.js";
import { keysAfter, read, readText, write } from "./storage.js";

/** An unfinished game is kept until the player removes it. */
const MOST_FINISHED = 30;

/** A level that was opened. */
export interface Visit {
  link: string;
  /** Null for a level that came by a link. */
  choice: Choice | null;
}

export interface SavedGame extends Visit, Attempt {
  /** The attempts that Retry put aside, the latest last. */
  earlier: Attempt[];
  /** A solution that makes par, if one is known. */
  plan: Move[] | null;
  /** When it was last played, in milliseconds since 1970. */
  time: number;
}

function isVisit(value: unknown): value is Visit {
  const { link, choice } = (value ?? {}) as Partial<Visit>;
  return typeof link === "string" && (choice === null || isChoice(choice));
}

function isAttempt(value: unknown): value is Attempt {
  return Array.isArray((value as Partial<Attempt> | null)?.moves);
}

/** Its moves are checked when they are played. */
function isSavedGame(value: unknown): value is SavedGame {
  const { earlier } = (value ?? {}) as Partial<SavedGame>;
  return isVisit(value) && isAttempt(value) && Array.isArray(earlier) && earlier.every(isAttempt);
}

/** Whether the last attempt that has moves is short of the goal. */
export function isUnfinished(game: SavedGame): boolean {
  const attempt = [...game.earlier, game].findLast(({ moves }) => moves.length > 0);
  return attempt !== undefined && !attempt.isSolved;
}

/** Changes whenever the game of this level does. Null if there is none. */
export function versionOf(link: string): string | null {
  return readText(`game/${link}`);
}

export function savedGame(link: string): SavedGame | undefined {
  const game = read(`game/${link}`);
  return isSavedGame(game) ? game : undefined;
}

/** The latest first. */
export function savedGames(): SavedGame[] {
  const games = keysAfter("game/").flatMap((link) => savedGame(link) ?? []);
  return games.sort((a, b) => b.time - a.time);
}

export function saveGame(game: SavedGame): void {
  write(`game/${game.link}`, game);
  if (isUnfinished(game)) return;
  const finished = savedGames().filter((each) => !isUnfinished(each));
  for (const { link } of finished.slice(MOST_FINISHED)) removeGame(link);
}

export function removeGame(link: string): void {
  write(`game/${link}`, null);
}

export function lastVisit(): Visit | undefined {
  const visit = read("last");
  return isVisit(visit) ? visit : undefined;
}

export function saveVisit({ link, choice }: Visit): void {
  write("last", { link, choice });
}

/** The best result of the level that has this key, or 0. */
export function savedStars(key: string): number {
  const count = read(`stars/${key}`);
  return count === 1 || count === 2 || count === 3 ? count : 0;
}

export function saveStars(key: string, count: number): void {
  if (count > savedStars(key)) write(`stars/${key}`, count);
}
