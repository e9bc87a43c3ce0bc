import { apply, lesson } from "rubik-square";
import type { Lesson, Move } from "rubik-square";

import type { Assistant, Stage } from "./stage.js";

const REASONS: Record<Lesson["kind"], string> = {
  block: "The block grows from the top left, by lines that leave it whole.",
  keyhole: "The last free line carries each tile in, so the block stays whole.",
  align: "All the other lines are done, so this one can turn freely.",
  parity: "Cycles of three tiles cannot finish the board as it stands.",
  cycle: "Two slides, each undone again, move just three tiles.",
  swap: "Two tiles cannot swap alone, but equal ones can swap unseen.",
  other: "",
};

/** Leads the player through the method that people use, a lesson at a time. */
export class Tutor implements Assistant {
  private lesson: Lesson | null = null;
  private played: Move[] = [];
  private left: Move[] = [];

  constructor(private readonly stage: Stage) {
    this.begin();
  }

  follow(move: Move): void {
    const { game } = this.stage;
    // A slide that goes only part of the way, or too far, still belongs to the lesson.
    const left = game.merged([...game.inverted([move]), ...this.left]);
    const isUndo = String(game.inverted([move])) === String(this.played.slice(-1));
    if (left.length === 0 || (left.length > this.left.length && !isUndo)) {
      this.begin();
      return;
    }
    this.left = left;
    this.played = game.merged([...this.played, move]);
    this.show();
  }

  private begin(): void {
    const { game } = this.stage;
    this.lesson = lesson(game.board, game.rules);
    this.played = [];
    this.left = game.merged(this.lesson?.moves ?? []);
    this.show();
  }

  private show(): void {
    const { lesson, stage } = this;
    const [move] = this.left;
    if (!lesson || !move) return;
    // On a numbered board, the same moves show where each cell's tile has gone.
    const numbered = stage.game.board.map((_, cell) => cell + 1);
    const { board } = apply(numbered, this.played, stage.game.counting);
    const now = (cell: number): number => board.indexOf(cell + 1);
    stage.view.mark({
      move,
      watched: now(lesson.from),
      target: lesson.to,
      done: lesson.placed.map(now),
    });
    stage.say(`${lesson.text}: ${stage.game.inWords(move)}.`, REASONS[lesson.kind]);
  }
}
