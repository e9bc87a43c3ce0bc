// Fingers, pointers and keyboards of every kind.

import assert from "node:assert/strict";
import { test } from "node:test";

import { scramble } from "rubik-square";

import { IN_CHROMIUM, LINK, PHONE, SAMPLE, sorted, visit } from "./browser.js";
import type { Player } from "./browser.js";

const { board: TILES } = scramble({ size: "20x20", seed: 1 });
const LARGEST = `#size=20x20&metric=steps&par=3000&board=${TILES.join("+")}`;

async function boxOf({ page }: Player, selector: string): Promise<DOMRect> {
  return page.$eval(selector, (element) => element.getBoundingClientRect().toJSON() as DOMRect);
}

/** A key of another layout: `key` is what it types, and `code` is where it lies. */
async function types({ page }: Player, init: KeyboardEventInit): Promise<void> {
  await page.dispatchEvent("body", "keydown", init);
}

test("any width and height from 2 to 20 can be chosen", () =>
  visit("", async (player) => {
    for (const id of ["#course-columns", "#course-rows"]) {
      const sides = await player.page.locator(`${id} option`).allTextContents();
      assert.deepEqual(sides, sorted(20).slice(1));
    }
    for (const [columns, rows] of [
      [3, 7],
      [5, 3],
      [20, 2],
    ] as const) {
      await player.choosesSize(columns, rows);
      assert.equal((await player.board()).length, columns * rows);
      assert.equal(await player.page.locator("#board .row").count(), rows);
    }
  }));

test(
  "two fingers zoom and pan without a move, and one then drags the right line",
  IN_CHROMIUM,
  () =>
    visit(
      LARGEST,
      async (player) => {
        const before = await boxOf(player, "#cell-210");
        const at = (right: number): { x: number; y: number } => ({
          x: before.x + right,
          y: before.y,
        });
        await player.touches([at(-20), at(-60)], [at(20), at(60)]);
        const zoomed = await boxOf(player, "#cell-210");
        assert.ok(Math.abs(zoomed.width / before.width - 3) < 0.1);
        await player.touches([at(-40), at(-90)], [at(40), at(-10)]);
        const panned = await boxOf(player, "#cell-210");
        assert.equal(Math.round(zoomed.x - panned.x), 50);
        assert.equal(await player.text("#spent"), "0");
        await player.swipes(210, 0, 2);
        await player.sees("#announcer", "Column 11 down by 2.");
      },
      PHONE,
    ),
);

test("on a phone, upright or on its side, the board and its buttons are all in view", () =>
  visit(LARGEST, async (player) => {
    for (const [width, height] of [
      [320, 640],
      [390, 664],
      [568, 320],
      [844, 340],
    ] as const) {
      await player.page.setViewportSize({ width, height });
      const earlier: DOMRect[] = [];
      for (const part of ["header", ".score", "#frame", "#pad", "#coach", ".tools"]) {
        const box = await boxOf(player, part);
        const { left, top, right, bottom } = box;
        const isInView = Math.min(left, top, width - right, height - bottom) >= 0;
        const isClearOf = (other: DOMRect): boolean =>
          Math.max(
            other.left - right,
            other.top - bottom,
            left - other.right,
            top - other.bottom,
          ) >= 0;
        assert.ok(isInView && earlier.every(isClearOf), `${part} at ${width}x${height}`);
        earlier.push(box);
      }
    }
  }));

test("keys work after a click on the header or a card", () =>
  visit(LINK, async (player) => {
    for (const part of ["h1", "#mode-play", "#levels-heading", "#share", "#help summary"]) {
      await player.page.click(part);
      await player.presses("ArrowDown", "Shift+ArrowRight", "s");
      assert.equal(await player.text("#spent"), "2", part);
      await player.presses("r");
    }
  }));

test("Space plays the solution, however that was opened", () =>
  visit(LINK, async (player) => {
    const { page } = player;
    for (const open of [() => page.click("#solution"), () => page.press("#solution", "Enter")]) {
      await open();
      await player.sees("#plan-state", "Proven shortest");
      await player.presses("Space");
      await player.sees("#coach", "3 of 3 steps");
      await player.presses("r", "Tab");
    }
  }));

test("keys go by their letter, or by their place if the alphabet is not Latin", () =>
  visit(LINK, async (player) => {
    await player.presses("d");
    // Colemak.
    await types(player, { key: "r", code: "KeyS" });
    assert.deepEqual(await player.board(), SAMPLE);
    await types(player, { key: "s", code: "KeyD" });
    await player.sees("#announcer", "Column 1 down by 1.");
    // Russian.
    await types(player, { key: "я", code: "KeyZ", ctrlKey: true });
    assert.deepEqual(await player.board(), SAMPLE);
    await types(player, { key: "ф", code: "KeyA" });
    await player.sees("#announcer", "left by 1.");
  }));

test("a drag whose end is lost springs back, and the next one works", () =>
  visit(LINK, async (player) => {
    const { page } = player;
    await page.evaluate(() => {
      for (const type of ["pointerup", "lostpointercapture"]) {
        window.addEventListener(type, (event) => event.stopPropagation(), {
          capture: true,
          once: true,
        });
      }
    });
    await player.drags(0, 1.5, 0);
    await page.mouse.move(...(await player.path(5, 0, 0).then(([{ x, y }]) => [x, y] as const)));
    await page.waitForFunction(() => !document.querySelector(".tile[style*=translate]"));
    assert.deepEqual(await player.board(), SAMPLE);
    await player.drags(2, 0, -1);
    assert.equal(await player.text("#spent"), "1");
  }));

test("held keys stay within Safari's limit on changes of the address", () =>
  visit(LINK, async (player) => {
    const { page } = player;
    const changes = await page.evaluateHandle(() => {
      const [times, replace] = [new Array<number>(), history.replaceState.bind(history)];
      history.replaceState = (...given) => {
        times.push(performance.now());
        // Another script may have used up the allowance.
        if (times.length === 1) throw new DOMException("too many", "SecurityError");
        replace(...given);
      };
      return times;
    });
    const holds = (key: string): Promise<void> =>
      page.evaluate((key) => {
        for (let count = 0; count < 121; count++) {
          document.dispatchEvent(new KeyboardEvent("keydown", { key, repeat: count > 0 }));
        }
      }, key);
    await player.presses("d");
    await holds("r");
    await page.click("#mode-solver");
    await page.fill("#editor-board", "1 2 3 4");
    await holds("d");
    await page.waitForURL(/board=2\+1/);
    const times = await changes.jsonValue();
    assert.ok(times.length >= 2);
    times.slice(1).forEach((time, index) => assert.ok(time - (times[index] ?? 0) > 30_000 / 100));
  }));
