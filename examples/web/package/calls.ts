// Types and documentation for the calls in ../wasm, which do all the work.

import * as bindings from "./bindings.js";
import "./module.js";

/** A tile: a number or a letter. In a goal, `"."` accepts any tile. */
export type Cell = number | string;

/**
 * Any text that the command line reads as one board, tiles in reading order, rows of tiles, or an
 * object with a `board`. An array that this package returned keeps its size, but a copy of it does not.
 */
export type Board =
  | string
  | ArrayLike<Cell>
  | readonly ArrayLike<Cell>[]
  | { board: ArrayLike<Cell>; size?: string | undefined };

/** The judge's triple: 1 for a row or 2 for a column, the line from 1, the shift right or down. */
export type Move = readonly [axis: number, line: number, shift: number];

/** `"moves"` counts a rotation by any number of cells as one, and `"steps"` counts each cell. */
export type Metric = "moves" | "steps";

/** A way to write moves, as the command line names it. */
export type Notation =
  "judge" | "loopover" | "steps" | "steps-from-1" | "sixteen" | "sign" | "words";

export interface MoveOptions {
  /** Columns x rows, from `"2x2"` to `"20x20"`. By default the board's shape, or else 4x4. */
  size?: string | undefined;
  /** By default `"moves"`. */
  metric?: Metric | undefined;
}

export interface PuzzleOptions extends MoveOptions {
  /** What to reach. Its tiles may repeat. By default 1, 2, 3 and so on in reading order. */
  goal?: Board | undefined;
}

/** How a board's text is read, as by the command line's options of these names. */
export interface ReadOptions extends PuzzleOptions {
  format?: "text" | "table" | "json" | "markdown" | "sixteen" | "codes" | undefined;
  header?: boolean | undefined;
  column?: string | undefined;
}

export interface SolveOptions extends ReadOptions {
  /** Accepts no longer solution. */
  maxMoves?: number | undefined;
  /** Accepts a solution that may be a little longer than the shortest, for far less work. */
  quick?: boolean | undefined;
  /**
   * Gives the best solution after so many milliseconds. Without it, 4x4 is searched to a proof, and
   * any other size for a fixed amount of work, so the answer is the same on every machine.
   */
  timeLimit?: number | undefined;
}

/** The keys of `rubik-square solve --json`. */
export interface Solution {
  board: Cell[];
  /** Absent at 4x4. */
  size?: string;
  length: number;
  moves: Move[];
  proven_shortest: boolean;
}

/** No solution was found within `maxMoves`. */
export interface NoSolution {
  board: Cell[];
  size?: string;
  length: null;
  moves: null;
  proven_shortest: null;
}

export interface SeededOptions extends PuzzleOptions {
  /** The same seed gives the same result on every platform. By default a random one. */
  seed?: number | bigint | undefined;
}

export interface ScrambleOptions extends SeededOptions {
  /** Plays so many random moves, or steps, from the goal. By default a full shuffle instead. */
  moves?: number | undefined;
}

export interface Scramble {
  board: Cell[];
  /** Null for a shuffle. */
  moves: Move[] | null;
  size: string;
}

export interface Position {
  board: Cell[];
  solved: boolean;
  goal: Cell[];
  size: string;
  /** That of the options, or of a level's code. */
  metric: Metric;
  /** What was passed over in the board's text, such as a title. */
  notes: string[];
}

/** One step of the method that people use. Cells count from 0, in reading order. */
export interface Lesson {
  /** The part of the method. Later releases may add more. */
  kind: "block" | "keyhole" | "align" | "parity" | "cycle" | "swap" | "other";
  /** Such as "Add 7 to the solved block". */
  text: string;
  /** The tile to watch. */
  tile: Cell;
  /** The cell that it is in. */
  from: number;
  /** The cell that it belongs in. */
  to: number;
  /** The cells that are done with, and will be as they are again after the moves. */
  placed: number[];
  moves: Move[];
}

export interface DealOptions extends SeededOptions {
  /** The par to aim for, from 1 to 16. Above that, or by default, the level is a full shuffle. */
  difficulty?: number | undefined;
}

export interface Level {
  size: string;
  metric: Metric;
  board: Cell[];
  goal: Cell[];
  /** The length of the best solution that the dealer found. */
  par: number;
  /** Whether no solution beats par. */
  par_proven: boolean;
  /** What {@link readLevel} and the library's other users read. Only 4x4 levels have one. */
  code: string | null;
}

export interface DealtLevel extends Level {
  /** A solution that makes par, for {@link Guide.offer}. */
  plan: Move[];
}

/** The size of each array of tiles that a call has returned, which its length may not tell. */
const sizes = new WeakMap<object, string>();

/** The options and the other arguments as one JSON object, with nothing lost that JSON lacks. */
function request(options: unknown, rest: object): string {
  if (typeof options !== "object") throw new TypeError("the options must be an object");
  const all: Record<string, unknown> = { ...options, ...rest };
  for (const name of ["board", "goal"]) {
    const size = sizes.get(all[name] as object);
    if (size) all[name] = { board: all[name], size };
  }
  return JSON.stringify(all, function (this: Record<string, unknown>, key, value: unknown) {
    // A Buffer has already made an object of its `value`.
    if (ArrayBuffer.isView(this[key])) return Array.from(this[key] as Uint8Array);
    const isLost = typeof value === "number" && !Number.isFinite(value);
    return typeof value === "bigint" || isLost ? value.toString() : value;
  });
}

function seeded(options: SeededOptions): string {
  return request(options, { seed: options.seed ?? Math.floor(Math.random() * 2 ** 53) });
}

/** The WebAssembly throws the keys of an error as JSON. */
function attempt<T>(act: () => T): T {
  try {
    return act();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { message, ...keys } = JSON.parse(thrown) as { message: string };
    throw Object.assign(new Error(message), keys);
  }
}

function parsed(json: string): unknown {
  const answer = JSON.parse(json) as Partial<Position> | null;
  for (const tiles of [answer?.board, answer?.goal]) {
    if (tiles && answer?.size) sizes.set(tiles, answer.size);
  }
  return answer;
}

function call(name: string, json: string): unknown {
  return parsed(attempt(() => bindings.call(name, json)));
}

function checkUnits(units: number): number {
  if (units >>> 0 === units) return units;
  throw new RangeError(`the units must be a whole number below 2^32, not ${String(units)}`);
}

/** An object in the WebAssembly's memory, whose own message would be of a null pointer once it is freed. */
class Held<T extends { free(): void }> {
  constructor(private object: T | undefined) {}

  get live(): T {
    if (this.object) return this.object;
    throw new Error("this was used after free()");
  }

  free(): void {
    this.object?.free();
    this.object = undefined;
  }
}

/**
 * A shortest solution, or the best that the options allow. This blocks, so a page should step a
 * {@link Guide} instead, or call this in a worker.
 *
 * @example
 * solve("ABOD GHCF IJEL MNKP").moves; // [[2, 3, 3], [1, 2, 2]]
 */
export function solve(board: Board, options?: SolveOptions & { maxMoves?: undefined }): Solution;
export function solve(board: Board, options?: SolveOptions): Solution | NoSolution;
export function solve(board: Board, options: SolveOptions = {}): Solution | NoSolution {
  return call("solve", request(options, { board })) as Solution | NoSolution;
}

/** A random board that can reach the goal. */
export function scramble(options: ScrambleOptions = {}): Scramble {
  return call("scramble", seeded(options)) as Scramble;
}

/** Plays moves. With none, this just reads and checks a board. */
export function apply(board: Board, moves: readonly Move[], options: ReadOptions = {}): Position {
  return call("apply", request(options, { board, moves })) as Position;
}

/** The tutor's next lesson, or null at the goal. Playing each in turn always arrives. */
export function lesson(board: Board, options: ReadOptions = {}): Lesson | null {
  return call("lesson", request(options, { board })) as Lesson | null;
}

/** Writes moves. `"judge"` and `"words"` ("row 2 left by 1") have one to a line. */
export function formatMoves(
  moves: readonly Move[],
  notation: Notation,
  options: MoveOptions = {},
): string {
  return call("formatMoves", request(options, { moves, notation })) as string;
}

/** Reads moves, as `rubik-square apply` does. */
export function parseMoves(text: string, notation: Notation, options: MoveOptions = {}): Move[] {
  return call("parseMoves", request(options, { text, notation })) as Move[];
}

/** What moves count for in the metric. */
export function cost(moves: readonly Move[], options: MoveOptions = {}): number {
  return call("cost", request(options, { moves })) as number;
}

/** The moves that undo these. */
export function invert(moves: readonly Move[], options: MoveOptions = {}): Move[] {
  return call("invert", request(options, { moves })) as Move[];
}

/** Joins each run of moves of one line into one move, or into none if they cancel. */
export function merge(moves: readonly Move[], options: MoveOptions = {}): Move[] {
  return call("merge", request(options, { moves })) as Move[];
}

/**
 * A solver for a deadline. It has a plan from the start, and shortens it for as long as it is
 * stepped, until the plan is proven shortest. It follows the player's moves.
 */
export class Guide {
  readonly #inner: Held<bindings.Guide>;

  constructor(board: Board, options: ReadOptions = {}) {
    this.#inner = new Held(attempt(() => new bindings.Guide(request(options, { board }))));
  }

  /** Does at most so many units of work. Returns false once the plan is proven shortest. */
  step(units: number): boolean {
    return this.#inner.live.step(checkUnits(units));
  }

  /** Tells the guide of a move that the player has made. */
  play(move: Move): void {
    attempt(() => this.#inner.live.play(request({}, { moves: [move] })));
  }

  /** Takes these moves as its plan, if they are shorter. They must solve the player's board. */
  offer(moves: readonly Move[]): void {
    attempt(() => this.#inner.live.offer(request({}, { moves })));
  }

  /** The best plan so far, from the player's board. It is empty at the goal, and only there. */
  get plan(): Move[] {
    return JSON.parse(this.#inner.live.plan()) as Move[];
  }

  /** The plan's length. */
  get length(): number {
    return this.#inner.live.length();
  }

  /** The least length that any plan could have, as far as is known. */
  get atLeast(): number {
    return this.#inner.live.at_least();
  }

  get provenShortest(): boolean {
    return this.atLeast === this.length;
  }

  /** The units of work done so far. */
  get work(): number {
    return this.#inner.live.work();
  }

  /** Gives back its memory, 8 MiB at sizes other than 4x4, before the garbage collector would. */
  free(): void {
    this.#inner.free();
  }
}

/** {@link deal}, a slice of work at a time. */
export class Dealer {
  readonly #inner: Held<bindings.Dealer>;

  constructor(options: DealOptions = {}) {
    this.#inner = new Held(attempt(() => new bindings.Dealer(seeded(options))));
  }

  /** Does at most so many units of work. Returns the level once it is dealt, and until then null. */
  step(units: number): DealtLevel | null {
    return parsed(this.#inner.live.step(checkUnits(units))) as DealtLevel | null;
  }

  /** As {@link Guide.free}. */
  free(): void {
    this.#inner.free();
  }
}

/** Deals a level. A later release may deal another from the same seed, so to keep one, store it. */
export function deal(options: DealOptions = {}): DealtLevel {
  const dealer = new Dealer(options);
  let level = null;
  while (!level) level = dealer.step(1000);
  dealer.free();
  return level;
}

/** The level that has this code. Its tiles are letters if some repeat in its goal, or else numbers. */
export function readLevel(code: string): Level {
  return call("readLevel", request({}, { code })) as Level;
}
