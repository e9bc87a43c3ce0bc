import type { Guide, Move } from "rubik-square";

import { byId, counted, onClick, setUsable } from "./dom.js";
import { guideFor } from "./guide.js";
import { inSlices, UNITS } from "./slices.js";
import { SolutionCard } from "./solution-card.js";
import type { Assistant, Stage } from "./stage.js";

/** After this long the search rests, to spare the battery, until it is asked to go on. */
const PATIENCE_MS = 20_000;
/** The time for a move. A long solution plays faster. */
const SLOWEST_BEAT_MS = 620;
const FASTEST_BEAT_MS = 60;
const WHOLE_PLAYBACK_MS = 20_000;

/** Searches for a shorter and shorter solution, and plays one. */
export class Solution implements Assistant {
  static readonly usesGuide = true;
  /** It stays at the board where the solution starts, so that playback does not end its search. */
  private guide: Guide;
  /** The solution on show. A shorter one takes its place only while the board is at its start. */
  private moves: Move[] = [];
  /** How many of those have been played. */
  private shown = 0;
  /** The lengths that the guide's plan has had, from the first. */
  private lengths: number[] = [];
  private search: AbortController | undefined;
  private timer: number | undefined;
  private drawn = "";
  private readonly card: SolutionCard;

  constructor(
    private readonly stage: Stage,
    signal: AbortSignal,
  ) {
    this.guide = guideFor(stage.game);
    this.card = new SolutionCard(stage.game.counting, signal);
    onClick("play-pause", () => this.toggle(), signal);
    onClick("step-on", () => this.byHand(() => this.forward()), signal);
    onClick("step-back", () => this.byHand(() => this.back(1)), signal);
    onClick("plan-shorter", () => this.byHand(() => this.back(this.shown)), signal);
    onClick("search-on", () => void this.searchOn(), signal);
    byId("transport").hidden = false;
    signal.addEventListener("abort", () => {
      byId("transport").hidden = true;
      clearTimeout(this.timer);
      this.search?.abort();
      this.guide.free();
    });
    this.begin();
  }

  follow(move: Move): void {
    if (this.shown === 0) {
      this.guide.play(move);
    } else {
      this.guide.free();
      this.guide = guideFor(this.stage.game);
    }
    this.begin();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.draw();
  }

  private begin(): void {
    [this.shown, this.lengths, this.drawn] = [0, [], ""];
    this.takePlan();
    this.pause();
    void this.searchOn();
  }

  private takePlan(): void {
    const { game } = this.stage;
    this.moves = this.guide.plan;
    game.route = [...game.moves, ...this.moves];
  }

  private async searchOn(): Promise<void> {
    this.search?.abort();
    const { signal } = (this.search = new AbortController());
    const deadline = performance.now() + PATIENCE_MS;
    this.draw();
    const work = (): boolean => {
      const isOpen = this.guide.step(UNITS);
      this.record();
      return isOpen && performance.now() < deadline;
    };
    await inSlices(signal, work, () => this.draw());
    if (signal.aborted) return;
    this.search = undefined;
    this.draw();
  }

  private record(): void {
    if (this.lengths.at(-1) !== this.guide.length) this.lengths.push(this.guide.length);
  }

  private byHand(step: () => void): void {
    this.pause();
    step();
  }

  private toggle(): void {
    if (this.timer !== undefined) {
      this.pause();
      return;
    }
    const { length } = this.moves;
    const beat = Math.max(FASTEST_BEAT_MS, Math.min(SLOWEST_BEAT_MS, WHOLE_PLAYBACK_MS / length));
    const tick = (): void => {
      this.timer = this.shown + 1 < this.moves.length ? window.setTimeout(tick, beat) : undefined;
      this.forward();
    };
    if (this.shown < length) {
      tick();
    } else if (this.shown > 0) {
      // From the end it plays again, after a look at the start.
      this.timer = window.setTimeout(tick, SLOWEST_BEAT_MS);
      this.back(this.shown);
    }
  }

  private forward(): void {
    const move = this.moves[this.shown];
    if (!move) return;
    this.shown += 1;
    this.stage.demonstrate(move);
    this.draw();
  }

  private back(count: number): void {
    if (count === 0 || count > this.shown) return;
    this.shown -= count;
    this.stage.rewind(count);
    this.draw();
  }

  private draw(): void {
    this.record();
    if (this.shown === 0 && this.guide.length < this.moves.length) this.takePlan();
    const { guide, lengths, moves, shown, stage } = this;
    const isPlaying = this.timer !== undefined;
    const unproven = this.search ? "Searching" : "Best found";
    const state = guide.provenShortest ? "Proven shortest" : unproven;
    const picture = String([guide.atLeast, guide.length, shown, isPlaying, state]);
    if (picture === this.drawn) return;
    this.drawn = picture;
    this.card.showSearch(state, lengths, guide.atLeast);
    this.card.showMoves(moves, shown);

    const { length } = moves;
    const isBeaten = guide.length < length;
    byId("plan-shorter").hidden = !isBeaten;
    const button = byId("play-pause");
    button.setAttribute("aria-label", isPlaying ? "Pause" : "Play the solution");
    button.querySelector("use")?.setAttribute("href", isPlaying ? "#i-pause" : "#i-play");
    setUsable("play-pause", length > 0);
    setUsable("step-back", shown > 0);
    setUsable("step-on", shown < length);
    stage.view.mark({ move: isPlaying ? undefined : moves[shown] });
    const whole = counted(length, stage.game.rules.metric);
    const detail = isBeaten ? `The search has since found ${guide.length}.` : `${state}.`;
    if (length === 0) stage.say("Solved already.");
    else stage.say(shown > 0 ? `${shown} of ${whole}.` : `${whole}.`, detail);
  }
}
