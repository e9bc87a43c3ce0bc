// Brings what release 0.1.2 stored, one object under one key, into the form of `store.ts`.

import { apply } from "rubik-square";
import type { Move } from "rubik-square";

import { levelOf } from "./link.js";
import { hasUnsaved } from "./storage.js";
import { lastVisit, savedGame, saveGame, saveStars, saveVisit } from "./store.js";
import type { Visit } from "./store.js";

const KEY = "rubik-square";

interface Stored {
  /** Every level that was opened, the latest first. */
  games: (Visit & { moves: Move[]; isHelped: boolean })[];
  stars: Record<string, number>;
}

export function migrate(): void {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "null") as Stored | null;
    if (!stored) return;
    for (const [key, count] of Object.entries(stored.stars)) saveStars(key, count);
    stored.games.forEach((game, age) => {
      if (age === 0 && !lastVisit()) saveVisit(game);
      if (game.moves.length === 0 || savedGame(game.link)) return;
      const isSolved = solves(game.link, game.moves);
      saveGame({ ...game, isSolved, earlier: [], plan: null, time: Date.now() - 1000 * age });
    });
    if (!hasUnsaved()) localStorage.removeItem(KEY);
  } catch {
    // Storage is switched off, or the key holds something else, which is left alone.
  }
}

function solves(link: string, moves: Move[]): boolean {
  try {
    const { board, size, goal } = levelOf(link);
    return apply(board, moves, { size, goal }).solved;
  } catch {
    // The player is told of the damage on opening the game.
    return false;
  }
}
