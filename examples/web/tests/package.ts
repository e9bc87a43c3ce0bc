// `check` runs this in a project outside the checkout, which has installed the .tgz.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as rsq from "rubik-square";
import type { Cell, Metric, Move } from "rubik-square";

const SAMPLE = [1, 2, 15, 4, 7, 8, 3, 6, 9, 10, 5, 12, 13, 14, 11, 16];
const METRICS: Metric[] = ["moves", "steps"];

/** The first cases of a file in tests/data: the words before the `#`, and the numbers after it. */
function cases(name: string, count: number): [string[], number[]][] {
  const lines = readFileSync(`data/${name}`, "utf8")
    .trim()
    .split("\n")
    .slice(1, 1 + count);
  assert.equal(lines.length, count);
  return lines.map((line) => {
    const [words = "", lengths = ""] = line.split(" # ");
    return [words.split(" "), lengths.split(" ").map(Number)];
  });
}

/** A model of the puzzle that shares nothing with the library. */
function played(board: Cell[], width: number, moves: Move[]): Cell[] {
  const height = board.length / width;
  for (const [axis, line, shift] of moves) {
    const before = board;
    board = before.map((_, cell) => {
      let [row, column] = [Math.floor(cell / width), cell % width];
      if (axis === 1 && row === line - 1) column = (column + width - shift) % width;
      if (axis === 2 && column === line - 1) row = (row + height - shift) % height;
      return before[row * width + column] ?? NaN;
    });
  }
  return board;
}

const sorted = (cells: number): number[] => Array.from({ length: cells }, (_, cell) => cell + 1);

test("every form of a board gives the command line's JSON", () => {
  const rows = [0, 4, 8, 12].map((first) => SAMPLE.slice(first, first + 4));
  const titled = "\uFEFFBoard 1:\r\n" + rows.map((row) => row.join(",")).join("\r\n");
  const fromZero = SAMPLE.map((tile) => tile - 1);
  const moves = [
    [2, 3, 3],
    [1, 2, 2],
  ];
  for (const board of [
    SAMPLE,
    rows,
    titled,
    fromZero,
    Uint8Array.from(SAMPLE),
    "abod ghcf ijel mnkp",
  ]) {
    assert.deepEqual(rsq.solve(board), { board: SAMPLE, length: 2, moves, proven_shortest: true });
  }
  const none = { board: SAMPLE, length: null, moves: null, proven_shortest: null };
  assert.deepEqual(rsq.solve(SAMPLE, { maxMoves: 1 }), none);
  assert.deepEqual(rsq.solve(SAMPLE, { maxMoves: 1, timeLimit: 1000 }), none);
  assert.deepEqual(rsq.solve("CAB\nDEF"), {
    board: [3, 1, 2, 4, 5, 6],
    size: "3x2",
    length: 1,
    moves: [[1, 1, 2]],
    proven_shortest: true,
  });
});

test("the package exports what is documented, and no more", () => {
  const manual = readFileSync("node_modules/rubik-square/README.md", "utf8");
  const calls = manual.slice(manual.indexOf("| Call |")).match(/^\| `.*? \|/gm) ?? [];
  const documented = calls.join("").match(/(?<=`(new )?)\w+(?=[(`])/g);
  assert.deepEqual(Object.keys(rsq), documented?.sort());
});

test("solutions have the known least lengths", () => {
  for (const [name, metric] of [
    ["shuffled.txt", "moves"],
    ["steps.txt", "steps"],
  ] as const) {
    for (const [board, [least]] of cases(name, 5)) {
      const solution = rsq.solve(board, { metric });
      assert.equal(solution.length, least);
      assert.deepEqual(played(solution.board, 4, solution.moves), sorted(16));
    }
  }
  for (const [[board = "", goal], lengths] of cases("patterns.txt", 10)) {
    const solutions = METRICS.map((metric) => rsq.solve(board, { goal, metric }));
    assert.deepEqual(
      solutions.map(({ length }) => length),
      lengths,
    );
    assert.equal(solutions[0]?.board.join(""), board);
  }
  for (const [[size, metric, ...board], [least]] of cases("sizes.txt", 30)) {
    const solution = rsq.solve(board, { size, metric: metric as Metric, timeLimit: 60_000 });
    assert.deepEqual([solution.length, solution.proven_shortest], [least, true]);
  }
});

test("an array of rows has its own size, even with 16 tiles", () => {
  const rows = [sorted(8), [16, 9, 10, 11, 12, 13, 14, 15]];
  assert.deepEqual(rsq.solve(rows).moves, [[1, 2, 7]]);
});

test("rows as strings, a Buffer, and a board that a call returned all keep their shape", () => {
  for (const rows of [
    ["BCDEFGHA", "IJKLMNOP"],
    ["2 3 4 5 6 7 8 1", "9 10 11 12 13 14 15 16"],
  ]) {
    assert.deepEqual(rsq.solve(rows).moves, [[1, 1, 1]]);
  }
  assert.equal(rsq.solve(Buffer.from(SAMPLE)).length, 2);
  for (const size of ["8x2", "5x3", "4x9"]) {
    const scramble = rsq.scramble({ size, moves: 2, seed: 1 });
    for (const board of [scramble.board, scramble, rsq.apply(scramble.board, []).board]) {
      assert.deepEqual([rsq.solve(board).size, rsq.solve(board).length], [size, 2]);
    }
    assert.throws(() => rsq.solve(scramble.board, { size: "4x4" }), /where 4x4 is expected/);
  }
});

test("a file of one board gives the moves that the command line gives", () => {
  const read = (name: string): string => readFileSync(`inputs/${name}`, "utf8");
  for (const [name, moves] of [
    ["nested-8x2.json", "1 1 1"],
    ["pandas-4x5.csv", "2 2 4\n1 1 1"],
    ["mid-game.sav", "1 1 1"],
    ["sixteen-link.txt", "2 2 2\n1 1 1"],
  ] as const) {
    const solution = rsq.solve(read(name));
    assert.equal(rsq.formatMoves(solution.moves, "judge", { size: solution.size }), moves);
  }
  assert.equal(rsq.solve(read("two-labels.txt"), { column: "start" }).length, 2);
  assert.match(rsq.apply(read("pandas-4x5.csv"), []).notes.join(), /as a header/);
  assert.throws(() => rsq.solve(read("two-lines-of-8.txt")), /`size`/);
  assert.throws(() => rsq.solve("2 1 3 4 5 6 7 8 9"), { solvable: false });
});

test("the lines of a board or of its goal give its size, however the text was saved", () => {
  for (const text of [
    "3 1 2\n4 5 6",
    "\uFEFF3,1,2\r\n4,5,6\r\n\r\n",
    "c\ta\tb\rd\te\tf # one step",
  ]) {
    assert.deepEqual(rsq.solve(text).moves, [[1, 1, 2]]);
  }
  assert.equal(rsq.apply("RGRGRG", [], { goal: "RR\nGG\n.." }).size, "2x3");
});

test("a quick or hurried solution solves the board, and does not claim a proof", () => {
  for (const [size, width] of [
    ["4x4", 4],
    ["7x5", 7],
    ["20x20", 20],
  ] as const) {
    const { board } = rsq.scramble({ size, seed: 1 });
    for (const options of [{ quick: true }, { timeLimit: 0 }]) {
      const solution = rsq.solve(board, { size, ...options });
      assert.deepEqual(played(board, width, solution.moves), sorted(board.length));
      assert.equal(solution.proven_shortest, false);
    }
  }
});

test("a seed gives the command line's scramble", () => {
  const board = [8, 7, 6, 16, 13, 14, 3, 12, 2, 4, 9, 1, 15, 10, 5, 11];
  assert.deepEqual(rsq.scramble({ seed: 1 }), { board, moves: null, size: "4x4" });
  assert.deepEqual(rsq.scramble({ seed: 1n }).board, board);
  assert.notDeepEqual(rsq.scramble().board, rsq.scramble().board);
  const scramble = rsq.scramble({ size: "5x3", moves: 9, seed: 2n ** 64n - 1n });
  assert.equal(scramble.moves?.length, 9);
  assert.deepEqual(played(sorted(15), 5, scramble.moves), scramble.board);
});

test("a guide shortens its plan, and follows the player", () => {
  for (const size of ["4x4", "3x3"]) {
    let { board } = rsq.scramble({ size, seed: 7 });
    const guide = new rsq.Guide(board, { metric: "steps" });
    const first = guide.length;
    while (guide.step(100));
    assert.ok(guide.provenShortest && guide.length < first && guide.work > 0);
    assert.equal(guide.length, rsq.solve(board, { metric: "steps" }).length);
    guide.play([1, 2, 1]);
    board = rsq.apply(board, [[1, 2, 1]]).board;
    assert.ok(rsq.apply(board, guide.plan).solved);
    assert.throws(() => guide.play([1, 5, 1]), /has no move of row 5/);
    assert.throws(() => guide.step(-1), RangeError);
    guide.free();
    guide.free();
    assert.throws(() => guide.plan, /used after free/);
  }
});

test("a guide takes a shorter plan that it is offered, and no other", () => {
  for (const options of [{}, { goal: "AAAA BBBB CCCC DDDD" }, { size: "5x4" }]) {
    for (const metric of METRICS) {
      const rules = { ...options, metric };
      const { board, plan, par, size } = rsq.deal({ ...rules, seed: 2 });
      const guide = new rsq.Guide(board, rules);
      const first = guide.plan;
      assert.ok(first.length > par);
      // In steps, a move may be of several cells.
      guide.offer(rsq.merge(plan, { size }));
      guide.offer(first);
      assert.equal(guide.length, par);
      assert.ok(rsq.apply(board, guide.plan, rules).solved);
      assert.throws(() => guide.offer(plan.slice(0, -1)), /do not reach the goal/);
      guide.free();
    }
  }
});

test("tables and symmetry let a guide prove the transposed board in steps", () => {
  const guide = new rsq.Guide("AEIM BFJN CGKO DHLP", { metric: "steps" });
  assert.equal(guide.step(10_000_000), false);
  assert.equal(guide.length, 18);
  guide.free();
});

test("the tutor's lessons arrive", () => {
  const options = { size: "5x4", goal: "RRRRR GGGGG BBBBB ....." };
  let { board } = rsq.scramble({ ...options, seed: 3 });
  assert.match(rsq.lesson(board, options)?.text ?? "", /^Add [RGB] to the solved block$/);
  for (let lesson; (lesson = rsq.lesson(board, options));) {
    assert.equal(board[lesson.from], lesson.tile);
    board = played(board, 5, lesson.moves);
    assert.equal(board[lesson.to], lesson.tile);
  }
  assert.equal(board.slice(0, 15).join(""), "RRRRRGGGGGBBBBB");
});

test("a level's par is what a solution needs, in slices of any size", () => {
  for (const options of [{}, { goal: "AAAA BBBB CCCC DDDD" }, { size: "3x3" }, { size: "6x5" }]) {
    for (const metric of METRICS) {
      const request = { ...options, metric, difficulty: 4, seed: 9 };
      const level = rsq.deal(request);
      assert.deepEqual([level.par, level.par_proven], [4, true]);
      assert.equal(rsq.solve(level.board, { ...options, metric, timeLimit: 60_000 }).length, 4);
      const { plan, ...coded } = level;
      assert.ok(plan.length === 4 && rsq.apply(level.board, plan, options).solved);
      if (level.size === "4x4") assert.deepEqual(rsq.readLevel(level.code ?? ""), coded);

      const dealer = new rsq.Dealer(request);
      let sliced = null;
      while (!sliced) sliced = dealer.step(1);
      assert.deepEqual(sliced, level);
      dealer.free();
    }
  }
  for (let seed = 0; seed < 20; seed++) {
    assert.equal(rsq.deal({ size: "2x2", goal: "AA BB", difficulty: 9, seed }).par, 2);
  }
  const shuffle = rsq.deal({ size: "6x6", seed: 1 });
  assert.deepEqual([shuffle.par > 16, shuffle.par_proven, shuffle.code], [true, false, null]);
});

test("moves are written, read and reckoned with", () => {
  const { moves } = rsq.solve(SAMPLE);
  assert.equal(rsq.formatMoves(moves, "words"), "column 3 up by 1\nrow 2 right by 2");
  assert.equal(rsq.formatMoves(moves, "loopover"), "-1C2 2R1");
  assert.deepEqual(rsq.parseMoves("U2 R1 R1", "steps"), moves);
  assert.deepEqual(
    METRICS.map((metric) => rsq.cost(moves, { metric })),
    [2, 3],
  );
  assert.deepEqual(played(sorted(16), 4, rsq.invert(moves)), SAMPLE);
  assert.deepEqual(rsq.merge([...moves, ...rsq.invert(moves)]), []);
  assert.deepEqual(
    rsq.merge(
      [
        [1, 1, 3],
        [1, 1, 4],
      ],
      { size: "5x2" },
    ),
    [[1, 1, 2]],
  );
});

test("bad input throws an error that names the cause", () => {
  const refusals: [() => unknown, RegExp][] = [
    [() => rsq.solve(""), /^no board found$/],
    [() => rsq.solve([...sorted(15), 15]), /tile 15 is repeated, and 16 is missing/],
    [() => rsq.solve([...sorted(15), 16.5]), /found "16.5"/],
    [() => rsq.solve([...sorted(16), "#"]), /never closed/],
    [() => rsq.solve([[1, 2], [3]]), /rows of one length/],
    [
      () =>
        rsq.solve(
          [
            [1, 2],
            [3, 4],
          ],
          { size: "4x4" },
        ),
      /is 2x2, where 4x4 is expected/,
    ],
    [() => rsq.solve("2 1 3 4 5 6 7 8 9"), /odd permutation/],
    [() => rsq.solve(SAMPLE, { goal: "RR?R" }), /^in the goal: /],
    [() => rsq.solve(SAMPLE, { maxMoves: NaN }), /`maxMoves` must be .*NaN/],
    [() => rsq.scramble({ size: "21x4" }), /sizes go from 2x2 to 20x20/],
    [() => rsq.scramble({ seed: 2 ** 53 }), /`seed` must be/],
    [() => rsq.apply(SAMPLE, [[1, 1, 4]]), /no move of row 1 by 4/],
    [() => rsq.parseMoves("R9", "steps"), /column 1/],
    [() => rsq.readLevel("L1-FNQ5-MK19-7CFG-G022-BDAT"), /mistyped/],
    // @ts-expect-error: there is no such metric.
    [() => rsq.solve(SAMPLE, { metric: "turns" }), /"moves" or "steps"/],
    // @ts-expect-error: there is no such option.
    [() => rsq.solve(SAMPLE, { max_moves: 1 }), /no option named `max_moves`/],
    // @ts-expect-error: a number is no board.
    [() => rsq.solve(5), /`board` must be/],
  ];
  for (const [call, message] of refusals) {
    assert.throws(
      call,
      (error) => error instanceof Error && message.test(error.message),
      String(call),
    );
  }
});
