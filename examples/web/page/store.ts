// What the browser keeps between visits. Without storage, it lasts until the page is closed.

import type { Move } from "rubik-square";

import type { Choice } from "./levels.js";

const KEY = "rubik-square";
const MOST_GAMES = 30;

export interface SavedGame {
  link: string;
  /** Null for a level that came by a link. */
  choice: Choice | null;
  moves: Move[];
  isHelped: boolean;
}

interface Saved {
  /** The latest first. */
  games: SavedGame[];
  /** The best result of each level. */
  stars: Record<string, number>;
}

let saved: Saved = { games: [], stars: {} };

/** Reads afresh each time, since another tab may have written. */
function load(): Saved {
  try {
    const { games, stars } = JSON.parse(localStorage.getItem(KEY) ?? "") as Partial<Saved>;
    if (games?.every((game) => typeof game.link === "string") && stars) saved = { games, stars };
  } catch {
    // There is no storage, or nothing of use in it.
  }
  return saved;
}

function update(change: Partial<Saved>): void {
  saved = { ...saved, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // The game goes on unsaved.
  }
}

export function savedGames(): SavedGame[] {
  return load().games;
}

export function saveGame(game: SavedGame): void {
  const others = load().games.filter(({ link }) => link !== game.link);
  update({ games: [game, ...others].slice(0, MOST_GAMES) });
}

export function savedStars(): Record<string, number> {
  return load().stars;
}

export function saveStars(key: string, count: number): void {
  const { stars } = load();
  update({ stars: { ...stars, [key]: Math.max(count, stars[key] ?? 0) } });
}
