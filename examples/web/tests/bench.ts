// The main thread's time for a move in a long game. `../bench` runs this.

import assert from "node:assert/strict";
import { test } from "node:test";

import { deal, scramble } from "rubik-square";

import { visit } from "./browser.js";
import type { Player } from "./browser.js";

const [PLAYED, TIMED] = [3000, 40];
const { board, par } = deal({ size: "20x20", metric: "steps", seed: 1 });
const link = `size=20x20&metric=steps&par=${par}&proven=no&board=${board.join("+")}`;
const { moves } = scramble({ size: "20x20", metric: "steps", moves: PLAYED, seed: 2 });

/** Milliseconds of processor time, in scripts, style, layout and painting, for each move. */
async function measure(player: Player): Promise<string> {
  const { page } = player;
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  };
  const [spent, start] = [Number(await player.text("#spent")), await seconds()];
  for (let move = 0; move < TIMED; move++) {
    await player.presses(move % 2 ? "s" : "d");
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
  }
  const each = (1000 * ((await seconds()) - start)) / TIMED;
  assert.ok(Number(await player.text("#spent")) >= spent + TIMED - 2);
  return each.toFixed(1);
}

test(`a 20x20 game of ${PLAYED} moves`, () =>
  visit(
    "",
    async (player) => {
      await player.board();
      // In the form of release 0.1.2, so that every release can be measured.
      const stored = { games: [{ link, choice: null, moves, isHelped: false }], stars: {} };
      await player.page.evaluate(
        (text) => localStorage.setItem("rubik-square", text),
        JSON.stringify(stored),
      );
      await player.opens(`#${link}`);
      // This finds the level's plan, which is saved with every move from then on.
      await player.presses("h");
      await player.page.locator("#coach", { hasText: "to go" }).waitFor({ timeout: 0 });
      await player.presses("h");
      console.log(`a move and its first frame: ${await measure(player)} ms`);
      await player.presses("t");
      console.log(`with the tutor: ${await measure(player)} ms`);
    },
    { reducedMotion: "no-preference" },
  ));
