// The main thread's time for a move in a long game. `../bench` runs this.

import assert from "node:assert/strict";
import { test } from "node:test";

import { deal, scramble } from "rubik-square";

import { visit } from "./browser.js";
import type { Player } from "./browser.js";

const [PLAYED, TIMED] = [3000, 40];
const GLIDE_MS = 190;
const { board, par } = deal({ size: "20x20", metric: "steps", seed: 1 });
const link = `size=20x20&metric=steps&par=${par}&proven=no&board=${board.join("+")}`;
const { moves } = scramble({ size: "20x20", metric: "steps", moves: PLAYED, seed: 2 });

/** Processor time in scripts, style, layout and painting, while each move is drawn for so long. */
async function measure(player: Player, what: string, milliseconds: number): Promise<void> {
  const { page } = player;
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const [spent, start] = [Number(await player.text("#spent")), await busy()];
  const frames = await page.evaluate(
    async ([count, milliseconds]) => {
      let frames = 0;
      for (let move = 0; move < count; move++) {
        const key = move % 2 ? "S" : "D";
        document
          .getElementById("board")
          ?.dispatchEvent(new KeyboardEvent("keydown", { key, code: `Key${key}`, bubbles: true }));
        const end = performance.now() + milliseconds;
        do {
          await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
          frames++;
        } while (performance.now() < end);
      }
      return frames;
    },
    [TIMED, milliseconds] as const,
  );
  const time = (await busy()) - start;
  assert.ok(spent > 0.9 * PLAYED && Number(await player.text("#spent")) >= spent + TIMED - 2);
  console.log(
    `${what}: ${(time / TIMED).toFixed(1)} ms a move, ${(time / frames).toFixed(1)} ms a frame`,
  );
}

test(`a 20x20 game of ${PLAYED} moves`, () =>
  visit("", async (player) => {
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
    await measure(player, "drawn at once", 0);
    await player.presses("t");
    await measure(player, "with the tutor", 0);
    await player.presses("t");
    await player.page.emulateMedia({ reducedMotion: "no-preference" });
    await measure(player, "gliding", GLIDE_MS);
  }));
