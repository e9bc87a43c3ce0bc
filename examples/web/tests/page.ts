// Playing and solving, from end to end.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { apply, parseMoves, scramble, solve } from "rubik-square";
import type { Notation } from "rubik-square";

import { IN_CHROMIUM, INDEX_FILE, LINK, PHONE, SAMPLE, sorted, visit } from "./browser.js";

test("a newcomer wins the first levels by dragging, and keeps the stars", () =>
  visit(
    "",
    async (player) => {
      for (const level of ["Level 1", "Level 2"]) {
        await player.sees("#title", level);
        const { moves, length } = solve(await player.board(), { metric: "steps" });
        assert.equal(await player.text("#par"), String(length));
        for (const move of moves) await player.plays(move, 4);
        await player.sees("#coach", "Perfect!");
        await player.page.click("#next");
      }
      await player.sees("#title", "Level 3");
      await player.board();
      await player.opens("");
      await player.sees("#title", "Level 3");
      assert.equal(await player.text("#tally"), "6 of 36 stars");
    },
    { reducedMotion: "no-preference" },
  ));

test("a line follows the pointer round the edge, and a slight drag springs back", () =>
  visit(LINK, async (player) => {
    await player.holds(0, 0.5, 0);
    const [[first], [last]] = [await player.path(0, 0, 0), await player.path(3, 0, 0)];
    const halves = player.page.locator("#cell-3 .tile");
    const middles = await halves.evaluateAll((tiles) =>
      tiles.map((tile) => tile.getBoundingClientRect()).map(({ x, width }) => x + width / 2),
    );
    const halfCell = (last.x - first.x) / 6;
    assert.deepEqual(
      middles.map(Math.round),
      [last.x + halfCell, first.x - halfCell].map(Math.round),
    );
    await player.page.mouse.move(first.x + 10, first.y);
    await player.page.mouse.up();
    await player.drags(0, 4, 0);
    assert.deepEqual([await player.board(), await player.text("#spent")], [SAMPLE, "0"]);
  }));

test("the keyboard plays, undoes and retries, and a screen reader is told", () =>
  visit(LINK, async (player) => {
    await player.presses("Tab", "Tab", "Tab", "Tab", "ArrowLeft", "ArrowLeft", "Shift+ArrowUp");
    assert.equal(await player.page.getAttribute("#board", "aria-activedescendant"), "cell-14");
    assert.equal(
      await player.page.textContent("#announcer"),
      "Column 3 up by 1. It now has 3, 5, 11, 15.",
    );
    assert.equal(await player.page.getByRole("gridcell", { name: "in place" }).count(), 12);
    await player.presses("u");
    assert.deepEqual(await player.board(), SAMPLE);
    await player.presses("d", "s", "r");
    assert.deepEqual([await player.board(), await player.text("#spent")], [SAMPLE, "0"]);
    await player.presses("ArrowRight", "ArrowRight", "w", "ArrowDown", "ArrowDown", "a", "a");
    await player.sees("#coach", "Perfect!");
    assert.equal(await player.page.getAttribute("#stars", "aria-label"), "3 stars");
  }));

test("the arrows work before anything has the focus", () =>
  visit(LINK, async (player) => {
    await player.presses("ArrowDown", "Shift+ArrowRight");
    assert.deepEqual((await player.board()).slice(4, 8), ["6", "7", "8", "3"]);
  }));

test("a small phone holds the page, and plays by touch and by the pad", IN_CHROMIUM, () =>
  visit(
    LINK,
    async (player) => {
      const { page } = player;
      await player.swipes(10, 0, -1);
      await page.tap("#cell-4");
      await page.getByRole("button", { name: "Slide the row right" }).tap();
      await page.getByRole("button", { name: "Slide the row right" }).tap();
      assert.deepEqual(await player.board(), sorted(16));
      assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
      assert.equal(
        await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
        "rgb(19, 20, 27)",
      );
      for (const mode of ["#mode-play", "#mode-solver"]) {
        await page.tap(mode);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
      }
    },
    { ...PHONE, colorScheme: "dark", reducedMotion: "reduce" },
  ),
);

test("a reload keeps the game, and a link gives someone else its start", async () => {
  for (const columns of [4, 5]) {
    await visit("", async (player) => {
      await player.choosesSize(columns, 4);
      await player.page.check("[value=colours]");
      await player.page.click("#daily");
      await player.sees("#title", "Daily");
      const start = await player.board();
      await player.drags(0, 0, 1);
      const moved = await player.board();
      await player.opens("");
      assert.deepEqual([await player.board(), await player.text("#spent")], [moved, "1"]);
      await player.page.click("#share");
      await visit(await player.clipboard(), async (friend) => {
        assert.deepEqual(await friend.board(), start);
        assert.equal(await friend.text("#par"), await player.text("#par"));
      });
      await player.page.click("#undo");
      assert.deepEqual(await player.board(), start);
    });
  }
});

test("the day's puzzle changes with the day", () =>
  visit("", async (player) => {
    const boards = [];
    for (const time of ["2030-01-01T01:00", "2030-01-01T23:00", "2030-01-02T01:00"]) {
      await player.page.clock.setFixedTime(new Date(time));
      await player.page.click("#daily");
      boards.push(await player.board());
    }
    assert.deepEqual(boards[0], boards[1]);
    assert.notDeepEqual(boards[0], boards[2]);
  }));

test("a damaged link or save leaves a game to play", () =>
  visit("#level=L1-FNQ5-MK19-7CFG-G022-BDAT", async (player) => {
    await player.sees("#coach", "The level is mistyped or damaged.");
    const board = await player.board();
    for (const damage of ["[[1,9,9]]", "7", "[["]) {
      await player.presses("d");
      await player.page.evaluate((damage) => {
        for (const [key, text] of Object.entries<string>(localStorage)) {
          localStorage.setItem(key, text.replace('"moves":[[1,1,1]]', `"moves":${damage}`));
        }
      }, damage);
      await player.opens("");
      await player.sees("#coach", "The saved game is damaged.");
      assert.deepEqual([await player.board(), await player.text("#spent")], [board, "0"]);
    }
  }));

test("the hints on the board lead to par, for one star", () =>
  visit(LINK, async (player) => {
    await player.page.click("#hint");
    await player.sees("#coach", "3 steps to go, and no way is shorter");
    await player.followsArrow();
    await player.followsArrow();
    await player.sees("#coach", "Solved, with help");
    assert.equal(await player.page.getAttribute("#stars", "aria-label"), "1 star");
  }));

test("the tutor marks each tile, and its arrows solve a shuffle", () => {
  const { board } = scramble({ size: "4x3", seed: 5 });
  return visit(`#size=4x3&metric=moves&par=9&board=${board.join("+")}`, async (player) => {
    assert.equal(await player.text("#par-kind"), "Par, unproven");
    await player.page.click("#tutor");
    for (let moves = 0; await player.page.isHidden("#next"); moves++) {
      assert.ok(moves < 60);
      const watched = await player.page.locator(".watched").first().innerText();
      assert.match(await player.text("#coach-lead"), new RegExp(` ${watched}\\b.*:`));
      await player.followsArrow();
    }
    assert.deepEqual(await player.board(), sorted(12));
  });
});

test("a solution steps both ways, plays, and pauses", () =>
  visit(LINK, async (player) => {
    const { page } = player;
    await page.click("#solution");
    await player.sees("#coach", "3 steps. Proven shortest.");
    await page.click("#step-on");
    assert.notDeepEqual(await player.board(), SAMPLE);
    await page.click("#step-back");
    assert.deepEqual(await player.board(), SAMPLE);

    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.click("#play-pause");
    await page.getByRole("button", { name: "Pause" }).click();
    await page.clock.runFor(5000);
    await player.sees("#coach", "1 of 3 steps");
    await page.click("#play-pause");
    await page.clock.runFor(5000);
    assert.deepEqual(await player.board(), sorted(16));
  }));

test("a pasted board is solved in either metric, and copied in each notation", () =>
  visit("#solver", async (player) => {
    const { page } = player;
    const { board } = scramble({ seed: 3 });
    await page.fill("#editor-board", JSON.stringify(board));
    for (const metric of ["steps", "moves"] as const) {
      await page.check(`#editor [value=${metric}]`);
      await player.sees("#plan-state", "Proven shortest");
      assert.equal(await player.text("#plan-length"), String(solve(board, { metric }).length));
      assert.match(await player.text("#plan-trail"), /^\d\d →/);
    }
    const notations: Notation[] = ["words", "loopover", "steps", "steps-from-1", "sixteen", "sign"];
    for (const notation of notations) {
      await page.selectOption("#notation", notation);
      await page.click("#copy-moves");
      assert.ok(apply(board, parseMoves(await player.clipboard(), notation)).solved, notation);
    }
  }));

test("a drag edits the solver's board, and the address keeps it", () =>
  visit("#solver&board=RRG+GGB+BBR&goal=RRR+GGG+BBB", async (player) => {
    await player.drags(0, 1, 0);
    assert.equal(await player.page.inputValue("#editor-board"), "G R R\nG G B\nB B R");
    await player.page.waitForURL(/board=G/);
    await player.page.reload();
    assert.equal((await player.board()).join(""), "GRRGGBBBR");
  }));

test("a bad board gets the library's message, and pasted text stays text", () =>
  visit("#solver", async (player) => {
    const { page } = player;
    await page.fill("#editor-board", [...sorted(15), 15].join(" "));
    await player.sees("#editor-error", "tile 15 is repeated, and 16 is missing");
    assert.ok(await page.isHidden("#plan"));
    await page.fill("#editor-board", SAMPLE.join(" "));
    assert.equal(await player.text("#editor-error"), "");

    await page.goto(new URL("#size=2x2&par=1&board=1+2+4+3&metric=<u>x</u>", page.url()).href);
    await player.sees("#coach", "<u>x</u>");
    assert.equal(await page.locator("u").count(), 0);
  }));

test("the page takes drags while a search that cannot end goes on", () => {
  const { board } = scramble({ size: "20x20", seed: 1 });
  return visit(`#solver&board=${board.join("+")}`, async (player) => {
    await player.drags(0, 0, 2);
    assert.deepEqual(await player.board(), apply(board, [[2, 1, 2]]).board.map(String));
    assert.equal(await player.text("#plan-state"), "Searching");
  });
});

test("the page works when it is opened as a file", () =>
  visit(pathToFileURL(INDEX_FILE).href, async (player) => {
    await player.sees("#title", "Level 1");
    assert.equal((await player.board()).length, 16);
  }));
