import { apply, cost, formatMoves, invert, merge } from "rubik-square";
import type { Cell, Level, Move } from "rubik-square";

/** What the library needs to know about a board, other than its tiles. */
export type Rules = Pick<Level, "size" | "metric" | "goal">;

/** A board, and the moves that have been played on it. */
export class Game {
  readonly rules: Rules;
  board: Cell[];
  isSolved = false;
  isHelped = false;
  moves: Move[] = [];

  constructor({ size, metric, goal }: Rules, board: Cell[], moves: Move[] = []) {
    this.rules = { size, metric, goal };
    this.board = board;
    this.apply(moves);
    this.moves = moves;
  }

  /** Slides of one line in a row count as one, so key presses cost what a drag does. */
  get spent(): number {
    return cost(this.merged(this.moves), this.counting);
  }

  get counting(): Pick<Rules, "size" | "metric"> {
    return { size: this.rules.size, metric: this.rules.metric };
  }

  play(move: Move): void {
    this.apply([move]);
    this.moves.push(move);
  }

  /** Takes back at most so many moves, and returns the moves that did that. */
  undo(count: number): Move[] {
    const undoing = this.inverted(this.moves.splice(-count));
    this.apply(undoing);
    return undoing;
  }

  inverted(moves: Move[]): Move[] {
    return invert(moves, this.counting);
  }

  merged(moves: Move[]): Move[] {
    return merge(moves, this.counting);
  }

  inWords(move: Move): string {
    return formatMoves([move], "words", this.counting);
  }

  private apply(moves: Move[]): void {
    ({ board: this.board, solved: this.isSolved } = apply(this.board, moves, this.rules));
  }
}
