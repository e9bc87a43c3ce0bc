import { apply } from "rubik-square";
import type { Level, Move } from "rubik-square";

import type { Choice } from "./course.js";
import { Game } from "./game.js";
import { linkOf } from "./link.js";
import { removeGame, savedGame, saveGame, versionOf } from "./store.js";

/** A level's game, kept in step with its save, which other tabs may be playing too. */
export class SyncedGame {
  readonly link: string;
  game: Game;
  /** Null for a level that came by a link, and is none of those on offer. */
  choice: Choice | null;
  /** Whether there was a save that could not be played. */
  wasDamaged = false;
  /** The save as this tab last read or wrote it, and the game as it was then. */
  private version: string | null = null;
  private state = "";

  constructor(
    readonly level: Level & { plan?: Move[] },
    choice: Choice | null,
  ) {
    this.link = linkOf(level);
    this.choice = choice;
    this.game = new Game(level);
    this.load();
  }

  /** Whether another tab has changed the save. */
  get isBehind(): boolean {
    return versionOf(this.link) !== this.version;
  }

  /** Makes `game` the saved one, or a new one if there is none. */
  load(): void {
    const [saved, known] = [savedGame(this.link), this.level.plan ?? this.game.plan];
    this.version = versionOf(this.link);
    this.wasDamaged = this.version !== null && !saved;
    this.choice ??= saved?.choice ?? null;
    this.game = new Game(this.level);
    try {
      if (saved) this.game.load(saved, saved.earlier);
    } catch {
      this.wasDamaged = true;
      this.game = new Game(this.level);
    }
    this.game.plan = known ?? this.checked(saved?.plan);
    this.state = this.stateNow();
  }

  /** Writes only what has changed here, so a tab that is merely open overwrites nothing. */
  save(): void {
    const state = this.stateNow();
    if (state === this.state) return;
    this.state = state;
    const { link, choice } = this;
    const { moves, isHelped, isSolved, earlier, plan } = this.game;
    if (moves.length + earlier.length === 0 && !isHelped) removeGame(link);
    else saveGame({ link, choice, moves, isHelped, isSolved, earlier, plan, time: Date.now() });
    this.version = versionOf(link);
  }

  /** It is taken after every change, and each change of the moves changes their number. */
  private stateNow(): string {
    const { moves, earlier, isHelped, plan } = this.game;
    return String([moves.length, earlier.length, isHelped, plan?.length, this.choice?.name]);
  }

  /** A plan that is damaged is looked for again. */
  private checked(plan?: Move[] | null): Move[] | null {
    try {
      return plan && apply(this.level.board, plan, this.game.rules).solved ? plan : null;
    } catch {
      return null;
    }
  }
}
