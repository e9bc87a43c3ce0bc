import { Guide } from "rubik-square";
import type { Move } from "rubik-square";

import { capitalised, counted } from "./dom.js";
import { inSlices, UNITS } from "./slices.js";
import type { Assistant, Stage } from "./stage.js";

/** How long the first hint may think, and how long each later one, which starts from its plan. */
const FIRST_THOUGHT_MS = 700;
const THOUGHT_MS = 150;

/** Points at the next move of the guide's plan, after each move until it is dismissed. */
export class Hint implements Assistant {
  private readonly guide: Guide;
  private thinking = new AbortController();

  constructor(
    private readonly stage: Stage,
    signal: AbortSignal,
  ) {
    this.guide = new Guide(stage.game.board, stage.game.rules);
    signal.addEventListener("abort", () => {
      this.thinking.abort();
      this.guide.free();
    });
    stage.say("Thinking…");
    void this.think(FIRST_THOUGHT_MS);
  }

  follow(move: Move): void {
    this.guide.play(move);
    this.stage.view.mark({});
    void this.think(THOUGHT_MS);
  }

  private async think(milliseconds: number): Promise<void> {
    this.thinking.abort();
    const { signal } = (this.thinking = new AbortController());
    const { guide, stage } = this;
    const deadline = performance.now() + milliseconds;
    await inSlices(signal, () => guide.step(UNITS) && performance.now() < deadline);
    if (signal.aborted) return;

    // Two steps of one line are one drag.
    const [move] = stage.game.merged(guide.plan);
    if (!move) return;
    stage.view.mark({ move });
    const left = counted(guide.length, stage.game.rules.metric);
    stage.say(
      `${capitalised(stage.game.inWords(move))}.`,
      guide.provenShortest
        ? `${left} to go, and no way is shorter.`
        : `${left} to go, by the best way found.`,
    );
  }
}
