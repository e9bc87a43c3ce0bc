import { apply, cost, formatMoves, invert, merge } from "rubik-square";
import type { Cell, Level, Move } from "rubik-square";

/** What the library needs to know about a board, other than its tiles. */
export type Rules = Pick<Level, "size" | "metric" | "goal">;

/** One try at a level, from its start. */
export interface Attempt {
  moves: Move[];
  isHelped: boolean;
  isSolved: boolean;
}

/** A board, and the moves that have been played on it. */
export class Game implements Attempt {
  readonly rules: Rules;
  readonly start: Cell[];
  readonly par: number | undefined;
  board: Cell[] = [];
  moves: Move[] = [];
  isSolved = false;
  isHelped = false;
  /** Slides of one line in a row count as one, so key presses cost what a drag does. */
  spent = 0;
  /** The attempts that Retry put aside, the latest last. */
  earlier: Attempt[] = [];
  /** Solutions from the start: one that makes par, and the one that an assistant last showed. */
  plan: Move[] | null = null;
  route: Move[] | null = null;
  /** The moves, merged. They are kept so that a move costs no more in a long game. */
  private runs: Move[] = [];

  constructor({ size, metric, goal, board, par }: Rules & { board: Cell[]; par?: number }) {
    this.rules = { size, metric, goal };
    this.start = board;
    this.par = par;
    this.replay([]);
  }

  get counting(): Pick<Rules, "size" | "metric"> {
    return { size: this.rules.size, metric: this.rules.metric };
  }

  /** Throws if any of the moves is not one of this board's. */
  load({ moves, isHelped }: Attempt, earlier: Attempt[]): void {
    for (const attempt of earlier) this.merged(attempt.moves);
    this.replay(moves);
    this.isHelped = isHelped;
    this.earlier = earlier;
  }

  play(move: Move): void {
    this.advance([move]);
    this.moves.push(move);
  }

  /** Takes back at most so many moves, and returns the moves that did that. */
  undo(count: number): Move[] {
    const undoing = this.inverted(this.moves.splice(-count));
    this.advance(undoing);
    return undoing;
  }

  /** Goes back to the start, and puts the attempt aside. */
  retry(): void {
    const { moves, isHelped, isSolved } = this;
    if (moves.length > 0) this.earlier.push({ moves, isHelped, isSolved });
    this.replay([]);
    this.isHelped = false;
  }

  /** Brings back the attempt that was last put aside. */
  undoRetry(): void {
    const attempt = this.earlier.pop();
    if (!attempt) return;
    this.replay(attempt.moves);
    this.isHelped ||= attempt.isHelped;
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

  private replay(moves: Move[]): void {
    [this.board, this.runs, this.spent] = [this.start, [], 0];
    this.advance(moves);
    this.moves = moves;
  }

  private advance(moves: Move[]): void {
    ({ board: this.board, solved: this.isSolved } = apply(this.board, moves, this.rules));
    // Each new move merges with at most one run.
    const before = this.runs.splice(Math.max(0, this.runs.length - moves.length));
    const after = this.merged([...before, ...moves]);
    for (const run of after) this.runs.push(run);
    this.spent += cost(after, this.counting) - cost(before, this.counting);
  }
}
