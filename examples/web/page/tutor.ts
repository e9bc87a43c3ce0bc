import { apply, lesson } from "rubik-square";
import type { Lesson, Move } from "rubik-square";

import type { Assistant, Stage } from "./stage.js";

const REASONS: Record<Lesson["kind"], string> = {
  block: "The block grows from the top left, by lines that leave it whole.",
  keyhole: "The last free line carries each tile in, so the block stays whole.",
  align: "All the other lines are done, so this one can turn freely.",
  parity:
    "Parity is whether the board is an odd or even number of swaps from the goal. Cycles of three tiles finish only an even one.",
  cycle: "Two slides, each undone again, move just three tiles.",
  swap: "Two tiles cannot swap alone, but equal ones can swap unseen.",
  other: "",
};

/** How far a lesson has got. */
interface Progress {
  lesson: Lesson | null;
  played: Move[];
  left: Move[];
  /** The board, if a slip has interrupted the lesson there. */
  leftAt?: string;
}

/** Leads the player through the method that people use, a lesson at a time. */
export class Tutor implements Assistant {
  static readonly usesGuide = false;
  private now: Progress;
  /** The progress before each move. Half way through a lesson, the board alone would not tell it. */
  private readonly past: Progress[] = [];

  constructor(private readonly stage: Stage) {
    this.now = this.begin();
    this.show(false);
  }

  follow(move: Move, isUndo: boolean): void {
    const { game } = this.stage;
    const { now, past } = this;
    if (isUndo) {
      this.now = past.pop() ?? this.begin();
      this.show(false);
      return;
    }
    past.push(now);
    const board = String(game.board);
    const interrupted = past.findLast(({ leftAt }) => leftAt === board);
    const back = game.inverted([move]);
    // A slide that goes only part of the way, or too far, still belongs to the lesson.
    const left = game.merged([...back, ...now.left]);
    const isSlip = !interrupted && left.length > now.left.length;
    if (isSlip) now.leftAt = String(apply(game.board, back, game.rules).board);

    if (interrupted) {
      delete interrupted.leftAt;
      this.now = { ...interrupted };
    } else if (isSlip || left.length === 0) {
      this.now = this.begin();
    } else {
      this.now = { lesson: now.lesson, played: game.merged([...now.played, move]), left };
    }
    this.show(isSlip);
  }

  private begin(): Progress {
    const { game } = this.stage;
    const next = lesson(game.board, game.rules);
    return { lesson: next, played: [], left: game.merged(next?.moves ?? []) };
  }

  private show(isSlip: boolean): void {
    const { stage } = this;
    const { lesson, played, left } = this.now;
    delete this.now.leftAt;
    const [move] = left;
    if (!lesson || !move) return;
    // On a numbered board, the same moves show where each cell's tile has gone.
    const numbered = stage.game.board.map((_, cell) => cell + 1);
    const { board } = apply(numbered, played, stage.game.counting);
    const now = (cell: number): number => board.indexOf(cell + 1);
    stage.view.mark({
      move,
      watched: now(lesson.from),
      target: lesson.to,
      done: lesson.placed.map(now),
    });
    const aside = lesson.kind === "parity" ? `, which brings ${lesson.tile} round` : "";
    stage.say(
      `${lesson.text}${aside}: ${stage.game.inWords(move)}.`,
      isSlip ? "That move left the lesson. Undo goes back to it." : REASONS[lesson.kind],
    );
  }
}
