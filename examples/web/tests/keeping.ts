// No game is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { solve } from "rubik-square";

import { IN_CHROMIUM, LINK, PHONE, SAMPLE, visit } from "./browser.js";
import type { Player } from "./browser.js";

/** Slides that neither merge nor cancel. */
const slides = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => (index % 2 ? "s" : "d"));

async function wins(player: Player): Promise<void> {
  const { moves } = solve(await player.board(), { metric: "steps" });
  for (const move of moves) await player.plays(move, 4);
  await player.sees("#coach", "Perfect!");
}

/** Leaves no room for a single character more. */
async function fillStorage({ page }: Player): Promise<void> {
  await page.evaluate(() => {
    let filler = "";
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(length));
        filler += "x".repeat(length);
      } catch {
        // Half as much may fit.
      }
    }
  });
}

test("a tab follows what another has played, and goes on from there", () =>
  visit("", async (first) => {
    await first.choosesLevel(12);
    const second = await first.opensTab("");
    await second.sees("#title", "Level 12");
    await second.presses(...slides(12));
    await first.page.bringToFront();
    await first.sees("#spent", /^12$/);
    assert.deepEqual(await first.board(), await second.board());
    await first.presses("ArrowDown", "d");
    await second.sees("#spent", /^13$/);
    assert.deepEqual(await second.board(), await first.board());

    await first.choosesLevel(1);
    await wins(first);
    await second.sees("#tally", "3 of 36");
    await second.sees("#title", "Level 12");
  }));

test("looking at levels keeps nothing, and the list leads back to an unfinished shuffle", () =>
  visit("", async (player) => {
    const { page } = player;
    await player.choosesSize(3, 3);
    await page.click("#shuffle");
    await player.board();
    await player.presses(...slides(3));
    const shuffle = await player.board();
    for (const goal of ["colours", "row", "numbers"]) {
      await page.check(`[value=${goal}]`);
      for (let number = 2; number <= 12; number++) await player.choosesLevel(number);
    }
    await player.opens("");
    await page.click("#games summary");
    assert.equal(await page.locator("#game-list li").count(), 1);
    await page.getByRole("button", { name: "Remove" }).click();
    await player.sees("#games-count", "0 unfinished");
    await page.getByRole("button", { name: "Put back" }).click();
    await player.sees("#games-count", "1 unfinished");
    await page.click("#game-list .opener");
    await player.sees("#title", "Shuffle");
    assert.deepEqual([await player.board(), await player.text("#spent")], [shuffle, "3"]);
  }));

test("Undo takes back a Retry, even after more moves and a reload", () =>
  visit(LINK, async (player) => {
    await player.presses(...slides(9));
    const board = await player.board();
    await player.presses("r", "r");
    await player.sees("#coach", "Undo brings back your last try.");
    await player.presses("w");
    await player.opens(LINK);
    await player.presses("u");
    assert.deepEqual(await player.board(), SAMPLE);
    await player.presses("u");
    assert.deepEqual([await player.board(), await player.text("#spent")], [board, "9"]);
  }));

test("the tap that closes the goal presses nothing beneath it", IN_CHROMIUM, () =>
  visit(
    LINK,
    async (player) => {
      const { page } = player;
      await player.swipes(0, 1, 0);
      const retry = await page.locator("#retry").boundingBox();
      assert.ok(retry);
      await page.tap("#goal-small");
      await page.waitForSelector("#goal-large");
      await page.touchscreen.tap(retry.x + retry.width / 2, retry.y + retry.height / 2);
      await page.waitForSelector("#goal-large", { state: "hidden" });
      assert.equal(await player.text("#spent"), "1");
    },
    PHONE,
  ),
);

test("when storage is full, stars last for the visit, and are saved once there is room", () =>
  visit("", async (player) => {
    await player.board();
    assert.ok(await player.page.isHidden("#unsaved"));
    await fillStorage(player);
    await wins(player);
    await player.sees("#unsaved", "Not saved");
    await player.choosesLevel(2);
    assert.equal(await player.text("#tally"), "3 of 36 stars");

    await player.page.evaluate(() => localStorage.removeItem("filler"));
    await player.presses("d");
    assert.ok(await player.page.isHidden("#unsaved"));
    await player.opens("");
    await player.sees("#tally", "3 of 36 stars");
  }));

test("the solver undoes and redoes a drag, a paste and a shuffle", () =>
  visit("#solver&board=CAB%0ADEF", async (player) => {
    const { page } = player;
    const text = (): Promise<string> => page.inputValue("#editor-board");
    const pasted = `# mine\n${SAMPLE.join(",")}`;
    await page.fill("#editor-board", pasted);
    await player.drags(0, 1, 0);
    const dragged = await text();
    assert.notEqual(dragged, pasted);
    await page.click("#editor-shuffle");
    await page.click("#undo");
    assert.equal(await text(), dragged);
    await page.focus("#editor-board");
    await player.presses("Control+z");
    assert.deepEqual([await text(), await player.board()], [pasted, SAMPLE]);
    await player.presses("Control+z");
    assert.equal(await text(), "CAB\nDEF");
    await player.presses("Control+Shift+z");
    await page.click("#redo");
    assert.equal(await text(), dragged);
  }));

/** What the page of release 0.1.2 stored, and what it showed for each game, the latest first. */
const RELEASED = JSON.parse(readFileSync("../../tests/released/stored/page.json", "utf8")) as {
  storage: Record<string, string>;
  games: { title: string; spent: string; board: string }[];
};

for (const isFull of [false, true]) {
  test(`what release 0.1.2 stored still opens, in ${isFull ? "full" : "roomy"} storage`, () =>
    visit("", async (player) => {
      const { page } = player;
      const shown = async (): Promise<unknown> => ({
        board: (await player.board()).join(" "),
        title: await player.text("#title"),
        spent: await player.text("#spent"),
      });
      await player.board();
      await page.evaluate((storage) => {
        localStorage.clear();
        for (const [key, text] of Object.entries(storage)) localStorage.setItem(key, text);
      }, RELEASED.storage);
      if (isFull) await fillStorage(player);

      // The second visit finds what the first has left.
      await player.opens("");
      await player.opens("");
      assert.deepEqual(await shown(), RELEASED.games[0]);
      assert.equal(await player.text("#tally"), "3 of 36 stars");
      await page.click("#games summary");
      assert.equal(await page.locator("#game-list li").count(), RELEASED.games.length);
      assert.equal(await player.text("#games-count"), "4 unfinished");
      for (const game of RELEASED.games) {
        await page
          .locator("#game-list")
          .getByRole("button", { name: new RegExp(`^${game.title} `) })
          .click();
        assert.deepEqual(await shown(), game);
      }
    }));
}
