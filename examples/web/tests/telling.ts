// What the page tells the player is true.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { apply, lesson, parseMoves, scramble, solve } from "rubik-square";

import { LINK, SAMPLE, sorted, visit } from "./browser.js";
import type { Player } from "./browser.js";

/** The count in a hint's "12 steps to go". */
async function toGo(player: Player): Promise<number> {
  return parseInt(await player.sees("#coach-detail", "to go"));
}

test("a solution that is watched to its end gives a star and Next", () =>
  visit("", async (player) => {
    await player.choosesLevel(2);
    await player.page.click("#solution");
    await player.page.click("#play-pause");
    await player.sees("#tally", "1 of 36 stars");
    assert.equal(await player.page.getAttribute("#stars", "aria-label"), "1 star");
    await player.page.click("#next");
    await player.sees("#title", "Level 3");
  }));

test("a daily or numbered level that comes by its link is named and ticked", async () => {
  for (const [button, title, where, tick] of [
    ["#daily", "Daily", "#daily", "✓"],
    ["#levels button:nth-child(4)", "Level 4", "#tally", "3 of 36"],
  ] as const) {
    await visit("", async (player) => {
      await player.choosesSize(3, 4);
      await player.page.check("#course [value=moves]");
      await player.page.click(button);
      await player.board();
      await player.page.click("#share");
      await visit(await player.clipboard(), async (friend) => {
        await friend.sees("#title", title);
        assert.equal(await friend.page.inputValue("#course-columns"), "3");
        assert.ok(await friend.page.isChecked("#course [value=moves]"));
        const { moves } = solve(await friend.board(), { size: "3x4" });
        for (const move of moves) await friend.plays(move, 3);
        await friend.sees(where, tick);
      });
    });
  }
});

test("on small boards each level has a board of its own", () =>
  visit("", async (player) => {
    const { page } = player;
    for (const [columns, goal, count] of [
      [2, "numbers", 12],
      [2, "colours", 5],
      [2, "row", 12],
      [3, "colours", 12],
    ] as const) {
      await player.choosesSize(columns, 2);
      await page.check(`[value=${goal}]`);
      assert.equal(await page.locator("#levels button:visible").count(), count);
      const boards = new Set<string>();
      for (let number = 1; number <= count; number++) {
        boards.add(String(await player.choosesLevel(number)));
      }
      assert.equal(boards.size, count, `${columns}x2 ${goal}`);
    }
  }));

test("a level that was solved starts afresh when it is chosen again", () =>
  visit("", async (player) => {
    const start = await player.board();
    for (const move of solve(start).moves) await player.plays(move, 4);
    await player.sees("#coach", "Perfect!");
    assert.deepEqual(await player.choosesLevel(1), start);
    assert.ok(await player.page.isHidden("#stars"));
  }));

test("a shuffle's hints start from par, for its player and for a friend", () =>
  visit("", async (player) => {
    await player.choosesSize(12, 12);
    await player.page.click("#shuffle");
    await player.board();
    const par = Number(await player.text("#par"));
    await player.presses("d", "h");
    assert.ok((await toGo(player)) <= par + 1);
    await player.presses("h");
    await player.page.click("#share");
    await visit(await player.clipboard(), async (friend) => {
      await friend.page.click("#hint");
      assert.ok((await toGo(friend)) <= par);
    });
  }));

test("after a slip, Undo or the opposite slide returns to the middle of a lesson", () => {
  const { board } = scramble({ size: "5x5", seed: 2 });
  return visit(`#size=5x5&metric=moves&par=30&board=${board.join("+")}`, async (player) => {
    await player.page.click("#tutor");
    for (let moves = 0; moves < 9; moves++) await player.followsArrow();
    // These cover the moves of a whole lesson, some of which take the block apart.
    for (let moves = 0; moves < 4; moves++) {
      const before = await player.text("#coach");
      for (const mend of [() => player.presses("u"), () => player.drags(0, 0, -1)]) {
        await player.drags(0, 0, 1);
        await player.sees("#coach", "Undo goes back");
        await mend();
        assert.equal(await player.text("#coach"), before);
      }
      await player.followsArrow();
    }
  });
});

test("the parity lesson names the tile that it marks, and says what parity is", () => {
  const board = [...sorted(14), "16", "15"];
  assert.equal(lesson(board)?.kind, "parity");
  return visit(`#size=4x4&metric=moves&par=9&board=${board.join("+")}`, async (player) => {
    await player.page.click("#tutor");
    await player.sees("#coach-lead", `brings ${await player.text(".watched")} round`);
    await player.sees("#coach-detail", "odd or even number of swaps");
  });
});

test("the search goes on while a solution is stepped through, and again after a rest", () =>
  visit("", async (player) => {
    const { page } = player;
    const { board } = scramble({ size: "9x9", seed: 1 });
    await page.clock.install();
    await player.opens(`#solver&board=${board.join("+")}`);
    await player.sees("#plan-state", "Searching");
    await page.click("#step-on");
    await page.click("#step-on");
    await player.sees("#coach-lead", /^2 of/);
    assert.equal(await player.text("#plan-state"), "Searching");
    await page.clock.fastForward(30_000);
    await player.sees("#plan-state", "Best found");
    await page.click("#search-on");
    await player.sees("#plan-state", "Searching");
    await player.sees("#coach-lead", /^2 of/);
  }));

test("the solver shuffles towards an oblong goal", () =>
  visit("#solver&board=ABA%0ABAB&goal=AAA+BBB", async (player) => {
    for (const [goal, size, tiles] of [
      ["AAA BBB", "3 × 2", "AAABBB"],
      ["AAAAA/BBBBB/CCCCC", "5 × 3", "AAAAABBBBBCCCCC"],
    ] as const) {
      await player.page.fill("#editor [name=goal]", goal);
      await player.page.click("#editor-shuffle");
      assert.equal(await player.text("#editor-error"), "");
      await player.sees("#subtitle", size);
      assert.equal((await player.board()).sort().join(""), tiles);
    }
  }));

test("an error takes the previous board off the stage", () =>
  visit(`#solver&board=${SAMPLE.join("+")}`, async (player) => {
    await player.sees("#plan-state", "Proven shortest");
    await player.page.fill("#editor-board", "1 2 3");
    await player.sees("#coach", "No board to solve yet.");
    for (const part of ["#cell-0", "#lane", "#goal-small", "#transport"]) {
      await player.page.waitForSelector(part, { state: "hidden" });
    }
  }));

test("the moves box counts lines as the chips do, and the judge's answer has its count", () =>
  visit(`#solver&board=${SAMPLE.join("+")}`, async (player) => {
    const { page } = player;
    await player.sees("#plan-state", "Proven shortest");
    const chips = await page.locator("#plan-moves li").allTextContents();
    assert.deepEqual(chips, ["Col 3 ↑", "Row 2 →2"]);
    assert.equal(await page.inputValue("#plan-text"), "column 3 up by 1\nrow 2 right by 2");
    await page.selectOption("#notation", "judge");
    await page.click("#copy-moves");
    const answer = await player.clipboard();
    assert.equal(answer, "2\n2 3 3\n1 2 2");
    assert.ok(apply(SAMPLE, parseMoves(answer, "judge")).solved);
    assert.ok(await page.$eval("#plan-text", (box) => box.scrollHeight <= box.clientHeight));
  }));

test("a long solution is copied whole, and the box has it whole once it is clicked", () => {
  const { board } = scramble({ size: "12x12", seed: 1 });
  return visit(`#solver&board=${board.join("+")}`, async (player) => {
    const { page } = player;
    await player.sees("#plan-state", "Searching");
    assert.match(await page.inputValue("#plan-text"), /click for \d+ more$/);
    await page.click("#copy-moves");
    const copied = await player.clipboard();
    await page.click("#plan-text");
    for (const text of [copied, await page.inputValue("#plan-text")]) {
      assert.ok(apply(board, parseMoves(text, "words", { size: "12x12" })).solved);
    }
  });
});

test("where WebAssembly is refused the page says why, and the documented header lets it run", async () => {
  const header = "Content-Security-Policy";
  await visit(
    "",
    async (player) => {
      await player.sees("#start", "must allow 'wasm-unsafe-eval'");
      assert.ok(await player.page.isVisible("#start"));
    },
    {
      beforeSending: (_, response) => response.setHeader(header, "default-src 'self'"),
      // Firefox reports the refusal itself.
      excused: /settings blocked WebAssembly/,
    },
  );
  const policy = /^Content-Security-Policy: (.*)/m.exec(readFileSync("../../docs/web.md", "utf8"));
  await visit(
    LINK,
    async (player) => {
      await player.page.click("#hint");
      assert.equal(await toGo(player), 3);
    },
    {
      beforeSending: (_, response) =>
        response.setHeader(header, policy?.[1] ?? "default-src 'none'"),
    },
  );
});

test("the same levels are dealt and played before the tables arrive, and a hint waits", async () => {
  const hardest = async (player: Player): Promise<string[]> => [
    ...(await player.choosesLevel(12)),
    await player.text("#par"),
  ];
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await visit(
    "",
    async (player) => {
      const level = await hardest(player);
      await player.presses("d", "u", "h");
      await player.sees("#coach", "Thinking…");
      release();
      assert.equal(await toGo(player), 12);
      await visit("", async (other) => {
        await other.page.waitForFunction(() => "rubikSquareTables" in window);
        assert.deepEqual(await hardest(other), level);
      });
    },
    { beforeSending: (name) => name === "tables.js" && released },
  );
});

test("if the tables cannot be fetched, a hint says so, costs no star, and tries again", () => {
  let isDown = true;
  const beforeSending = (name: string): void => assert.ok(!isDown || name !== "tables.js");
  return visit(
    LINK,
    async (player) => {
      await player.page.click("#hint");
      await player.sees("#coach", "could not be fetched");
      for (const move of solve(SAMPLE).moves) await player.plays(move, 4);
      await player.sees("#coach", "Perfect!");
      isDown = false;
      await player.presses("r", "h");
      assert.equal(await toGo(player), 3);
    },
    { beforeSending },
  );
});
