// Guides that start from what is already known of a game.

import { Guide } from "rubik-square";

import type { Game } from "./game.js";
import { inSlices, UNITS } from "./slices.js";
import { fetchTables, hasTables } from "./tables.js";

/** The units, times the cells, in which to match par, and the most. Both are twice a dealer's. */
const PAR_WORK = 25_000_000;
const MOST_PAR_WORK = 600_000;

function lacksTables(game: Game): boolean {
  return game.rules.size === "4x4" && !hasTables();
}

export function canGuide(game: Game): boolean {
  return !lacksTables(game) && (game.par === undefined || game.plan !== null);
}

/** Makes `canGuide` true. A link has a level's par but not its plan, so that is looked for again. */
export async function prepareToGuide(game: Game, signal: AbortSignal): Promise<void> {
  if (lacksTables(game)) await fetchTables();
  const { par, plan, start, rules } = game;
  if (par === undefined || plan) return;
  const guide = new Guide(start, rules);
  const work = Math.min(MOST_PAR_WORK, PAR_WORK / start.length);
  await inSlices(signal, () => guide.length > par && guide.step(UNITS) && guide.work < work);
  if (!signal.aborted) game.plan = guide.plan;
  guide.free();
}

/** Its plan is no longer than going back to a known solution, and following that. */
export function guideFor(game: Game): Guide {
  const guide = new Guide(game.board, game.rules);
  const back = game.inverted(game.moves);
  for (const known of [game.plan, game.route]) {
    if (known) guide.offer(game.merged([...back, ...known]));
  }
  return guide;
}
