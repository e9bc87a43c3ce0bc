import { scramble } from "rubik-square";
import type { Move } from "rubik-square";

import { BoardView } from "./board.js";
import { byId, capitalised, setText } from "./dom.js";
import { Game } from "./game.js";
import { cellsOf, moveOf, slideOf } from "./geometry.js";
import type { Slide } from "./geometry.js";
import { Input } from "./input.js";

const SORTED = scramble({ moves: 0 }).board;

/** A hint, the tutor or a solution. One at a time marks the board and speaks. */
export interface Assistant {
  /** Any move but one that the assistant made itself. */
  follow(move: Move): void;
  /** The player has taken hold of the board. */
  pause?(): void;
}

/** An assistant's class. It must let go of everything when `signal` aborts. */
export type AssistantKind = new (stage: Stage, signal: AbortSignal) => Assistant;

/** Who made a move, or "other" if none was made. */
export type Cause = "player" | "assistant" | "other";

/** The board with its game, its input, its assistant, and the line of text below it. */
export class Stage {
  readonly view = new BoardView();
  readonly input = new Input(this.view, {
    grab: () => this.assistant?.pause?.(),
    slide: (slide, shown) => this.slide(slide, shown),
  });
  /** At first, a sorted board to show while another is dealt or typed. */
  game = new Game({ size: "4x4", metric: "moves", goal: SORTED }, SORTED);
  assistant: Assistant | undefined;
  /** Told when the board or the assistant has changed. */
  onChange: (cause: Cause) => void = () => undefined;
  private assisting = new AbortController();

  constructor() {
    this.open(this.game);
  }

  open(game: Game): void {
    this.game = game;
    this.view.reset(game.rules);
    this.view.show(game.board);
    this.input.reset();
    this.isIdle = false;
    this.assist();
  }

  /** An idle board is stale, and takes no input. */
  get isIdle(): boolean {
    return byId("frame").classList.contains("idle");
  }

  set isIdle(isIdle: boolean) {
    byId("frame").classList.toggle("idle", isIdle);
  }

  /** Dismisses the assistant, and calls another if one is given. */
  assist(Kind?: AssistantKind): void {
    this.assisting.abort();
    this.assisting = new AbortController();
    this.view.mark({});
    this.assistant = Kind && new Kind(this, this.assisting.signal);
    this.onChange("other");
  }

  /** Plays a move for the assistant. */
  demonstrate(move: Move): void {
    this.game.play(move);
    this.draw(move);
    this.onChange("assistant");
  }

  /** Takes back so many of those. */
  rewind(count: number): void {
    this.takeBack(count);
    this.onChange("assistant");
  }

  undo(): void {
    for (const move of this.takeBack(1)) this.assistant?.follow(move);
    this.onChange("player");
  }

  say(lead: string, detail = ""): void {
    setText("coach-lead", lead);
    setText("coach-detail", detail);
  }

  private slide(slide: Slide, shown: number): void {
    const move = moveOf(slide, this.view.shape);
    const rest = { ...slide, by: slide.by - shown };
    if (!move || this.isIdle) {
      if (shown !== 0) this.view.settle(rest);
      return;
    }
    this.game.play(move);
    this.draw(move, rest);
    this.assistant?.follow(move);
    this.onChange("player");
  }

  private takeBack(count: number): Move[] {
    const moves = this.game.undo(count);
    const last = moves.at(-1);
    if (last) this.draw(last);
    return moves;
  }

  private draw(move: Move, rest = slideOf(move, this.view.shape)): void {
    const { game, view } = this;
    view.show(game.board, rest);
    if (game.isSolved) view.celebrate();
    const tiles = cellsOf(rest, view.shape).map((cell) => game.board[cell]);
    setText("announcer", `${capitalised(game.inWords(move))}. It now has ${tiles.join(", ")}.`);
  }
}
