import type { Guide, Move } from "rubik-square";

import { capitalised, counted } from "./dom.js";
import { guideFor } from "./guide.js";
import { inSlices, UNITS } from "./slices.js";
import type { Assistant, Stage } from "./stage.js";

/** How long the first hint may think, and how long each later one, which starts from its plan. */
const FIRST_THOUGHT_MS = 700;
const THOUGHT_MS = 150;
/** The most steps of one line in a row: half way round the longest. */
const LONGEST_RUN = 10;

/** Points at the next move of the guide's plan, after each move until it is dismissed. */
export class Hint implements Assistant {
  static readonly usesGuide = true;
  private readonly guide: Guide;
  private thinking = new AbortController();

  constructor(
    private readonly stage: Stage,
    signal: AbortSignal,
  ) {
    this.guide = guideFor(stage.game);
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

    const { game } = stage;
    const { plan } = guide;
    game.route = [...game.moves, ...plan];
    // Two steps of one line are one drag.
    const [move] = game.merged(plan.slice(0, LONGEST_RUN));
    if (!move) return;
    stage.view.mark({ move });
    const left = counted(guide.length, game.rules.metric);
    stage.say(
      `${capitalised(game.inWords(move))}.`,
      guide.provenShortest
        ? `${left} to go, and no way is shorter.`
        : `${left} to go, by the best way found.`,
    );
  }
}
