import type { Move } from "rubik-square";

import { BoardView } from "./board.js";
import { byId, capitalised, messageOf, setText } from "./dom.js";
import { Game } from "./game.js";
import { cellsOf, moveOf, slideOf } from "./geometry.js";
import type { Slide } from "./geometry.js";
import { canGuide, prepareToGuide } from "./guide.js";
import { Input } from "./input.js";
import { Zoom } from "./zoom.js";

const SORTED = Array.from({ length: 16 }, (_, cell) => cell + 1);

/** A hint, the tutor or a solution. One at a time marks the board and speaks. */
export interface Assistant {
  /** Any move but one that the assistant made itself. */
  follow(move: Move, isUndo: boolean): void;
  /** The player has taken hold of the board. */
  pause?(): void;
}

/** An assistant's class. It must let go of everything when `signal` aborts. */
export interface AssistantKind {
  new (stage: Stage, signal: AbortSignal): Assistant;
  readonly usesGuide: boolean;
}

/** Who made a move, or "other" if none was made. */
export type Cause = "player" | "assistant" | "other";

/** The board with its game, its input, its assistant, and the line of text below it. */
export class Stage {
  readonly view = new BoardView();
  readonly input = new Input(this.view, {
    grab: () => this.assistant?.pause?.(),
    slide: (slide, shown) => this.slide(slide, shown),
  });
  /** At first, one that is never shown. */
  game = new Game({ size: "4x4", metric: "moves", goal: SORTED, board: SORTED });
  /** The assistant that was called, which may still be getting ready. */
  called: AssistantKind | undefined;
  /** Told when the board or the assistant has changed. */
  onChange: (cause: Cause) => void = () => undefined;
  private assistant: Assistant | undefined;
  private assisting = new AbortController();
  private readonly zoom = new Zoom(this.view, () => this.input.letGo());

  constructor() {
    this.view.reset(this.game.rules);
    this.clear();
  }

  /** The zoom stays if the level does. */
  open(game: Game): void {
    const isSameLevel = !this.isIdle && game.start === this.game.start;
    this.input.letGo();
    this.game = game;
    if (!isSameLevel) {
      this.view.reset(game.rules);
      this.zoom.reset();
    }
    this.input.reset();
    this.view.show(game.board);
    byId("stage").classList.remove("idle");
    this.assist();
  }

  /** Shows an empty frame, which takes no input, until a game is opened. */
  clear(): void {
    this.input.letGo();
    byId("stage").classList.add("idle");
    this.assist();
  }

  get isIdle(): boolean {
    return byId("stage").classList.contains("idle");
  }

  /** Dismisses the assistant, and calls another if one is given. */
  assist(Kind?: AssistantKind): void {
    this.assisting.abort();
    const { signal } = (this.assisting = new AbortController());
    this.view.mark({});
    this.called = Kind;
    this.assistant = undefined;
    if (Kind?.usesGuide && !canGuide(this.game)) void this.prepare(Kind, signal);
    else this.assistant = Kind && new Kind(this, signal);
    if (this.assistant) this.game.isHelped = true;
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
    this.input.letGo();
    for (const move of this.takeBack(1)) this.assistant?.follow(move, true);
    this.onChange("player");
  }

  say(lead: string, detail = ""): void {
    setText("coach-lead", lead);
    setText("coach-detail", detail);
  }

  private async prepare(Kind: AssistantKind, signal: AbortSignal): Promise<void> {
    this.say("Thinking…");
    try {
      await prepareToGuide(this.game, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.assist();
      this.say(`${messageOf(error)}.`, "Check the connection, and try again.");
      return;
    }
    if (!signal.aborted) this.assist(Kind);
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
    this.assistant?.follow(move, false);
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
