import { formatMoves, Guide } from "rubik-square";
import type { Move, Notation } from "rubik-square";

import { byId, copy, counted, create, onClick, setText, setUsable, setVariables } from "./dom.js";
import { directionOf, slideOf } from "./geometry.js";
import { inSlices, UNITS } from "./slices.js";
import type { Assistant, Stage } from "./stage.js";

/** After this long the search rests, to spare the battery, until it is asked to go on. */
const PATIENCE_MS = 20_000;
/** The time for a move. A long solution plays faster. */
const SLOWEST_BEAT_MS = 620;
const FASTEST_BEAT_MS = 60;
const WHOLE_PLAYBACK_MS = 20_000;
const MOST_CHIPS = 19;
const MOST_IN_TRAIL = 4;
const ARROWS = { left: "←", right: "→", up: "↑", down: "↓" };

/** Shows the guide's plan as it shortens, and plays it. */
export class Solution implements Assistant {
  private guide: Guide;
  /** The moves that were played back since the player's last. The guide's plan goes on from them. */
  private played: Move[] = [];
  /** How many of those the board shows: fewer, after stepping back. */
  private shown = 0;
  /** The lengths that the whole solution has had, from the first. */
  private lengths: number[] = [];
  /** The least that the whole solution could have. */
  private atLeast = 0;
  private search: AbortController | undefined;
  private timer: number | undefined;
  private drawn = "";

  constructor(
    private readonly stage: Stage,
    signal: AbortSignal,
  ) {
    this.guide = new Guide(stage.game.board, stage.game.rules);
    onClick("play-pause", () => this.toggle(), signal);
    onClick("step-on", () => this.byHand(() => this.forward()), signal);
    onClick("step-back", () => this.byHand(() => this.back(1)), signal);
    onClick("search-on", () => void this.searchOn(), signal);
    onClick("copy-moves", () => void copy(this.text, "the moves"), signal);
    byId("notation").addEventListener("change", () => this.drawMoves(), { signal });
    byId("plan").hidden = byId("transport").hidden = false;
    signal.addEventListener("abort", () => {
      byId("plan").hidden = byId("transport").hidden = true;
      clearTimeout(this.timer);
      this.search?.abort();
      this.guide.free();
    });
    void this.searchOn();
  }

  follow(move: Move): void {
    if (this.shown === this.played.length) {
      this.guide.play(move);
    } else {
      this.guide.free();
      this.guide = new Guide(this.stage.game.board, this.stage.game.rules);
    }
    this.played = [];
    this.lengths = [];
    this.shown = this.atLeast = 0;
    this.pause();
    void this.searchOn();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.draw();
  }

  private get moves(): Move[] {
    return [...this.played, ...this.guide.plan];
  }

  private get text(): string {
    const notation = byId("notation", HTMLSelectElement).value as Notation | "words";
    return formatMoves(this.moves, notation, this.stage.game.counting);
  }

  private async searchOn(): Promise<void> {
    this.search?.abort();
    const { signal } = (this.search = new AbortController());
    const deadline = performance.now() + PATIENCE_MS;
    this.draw();
    const work = (): boolean => {
      const isOpen = this.guide.step(UNITS);
      this.record();
      return isOpen && this.atLeast < this.length && performance.now() < deadline;
    };
    await inSlices(signal, work, () => this.draw());
    if (signal.aborted) return;
    this.search = undefined;
    this.draw();
  }

  private get length(): number {
    return this.played.length + this.guide.length;
  }

  private record(): void {
    if (this.lengths.at(-1) !== this.length) this.lengths.push(this.length);
    // What the guide proves from further on says nothing of the moves before.
    if (this.played.length === 0) this.atLeast = Math.max(this.atLeast, this.guide.atLeast);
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
    const beat = Math.max(
      FASTEST_BEAT_MS,
      Math.min(SLOWEST_BEAT_MS, WHOLE_PLAYBACK_MS / this.length),
    );
    const tick = (): void => {
      this.timer = this.shown + 1 < this.length ? window.setTimeout(tick, beat) : undefined;
      this.forward();
    };
    if (this.shown < this.length) {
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
    if (this.shown === this.played.length) {
      this.guide.play(move);
      this.played.push(move);
    }
    this.shown += 1;
    this.stage.demonstrate(move);
    this.draw();
  }

  private back(count: number): void {
    if (count > this.shown) return;
    this.shown -= count;
    this.stage.rewind(count);
    this.draw();
  }

  private draw(): void {
    this.record();
    const { atLeast, length, lengths, shown, stage } = this;
    const isPlaying = this.timer !== undefined;
    const unproven = this.search ? "Searching" : "Best found";
    const state = atLeast === length ? "Proven shortest" : unproven;
    const picture = String([atLeast, lengths, shown, isPlaying, state, stage.game.board]);
    if (picture === this.drawn) return;
    this.drawn = picture;

    const { metric } = stage.game.rules;
    setText("plan-state", state);
    byId("plan").dataset.state = state;
    byId("search-on").hidden = state !== "Best found" || this.guide.provenShortest;
    const earlier = lengths.slice(0, -1);
    const trail =
      earlier.length > MOST_IN_TRAIL
        ? [earlier[0], "…", ...earlier.slice(2 - MOST_IN_TRAIL)]
        : earlier;
    setText("plan-trail", trail.map((each) => `${each ?? ""} → `).join(""));
    setText("plan-length", length);
    setText("plan-unit", length === 1 ? metric.slice(0, -1) : metric);
    setVariables(byId("plan-bar"), { proven: length > 0 ? atLeast / length : 1 });
    setText("plan-bound", `No solution has fewer than ${counted(atLeast, metric)}.`);
    this.drawMoves();

    const button = byId("play-pause");
    button.setAttribute("aria-label", isPlaying ? "Pause" : "Play the solution");
    button.querySelector("use")?.setAttribute("href", isPlaying ? "#i-pause" : "#i-play");
    setUsable("play-pause", length > 0);
    setUsable("step-back", shown > 0);
    setUsable("step-on", shown < length);
    stage.view.mark({ move: isPlaying ? undefined : this.moves[shown] });
    const lead =
      shown > 0 ? `${shown} of ${counted(length, metric)}.` : `${counted(length, metric)}.`;
    stage.say(length > 0 ? lead : "Solved already.", length > 0 ? `${state}.` : "");
  }

  private drawMoves(): void {
    const { moves, shown } = this;
    const first = shown - (shown % MOST_CHIPS);
    const chips = moves.slice(first, first + MOST_CHIPS).map((move, index) => {
      const slide = slideOf(move, this.stage.view.shape);
      const count = Math.abs(slide.by) > 1 ? Math.abs(slide.by) : "";
      const label = `${slide.isRow ? "Row " : "Col "}${slide.index + 1} ${ARROWS[directionOf(slide)]}${count}`;
      const order = Math.sign(first + index - shown);
      return create("li", ["played", "current", ""][order + 1], label);
    });
    const more = moves.length - first - chips.length;
    if (more > 0) chips.push(create("li", "played", `+${more}`));
    byId("plan-moves").replaceChildren(...chips);
    byId("plan-text", HTMLTextAreaElement).value = this.text;
  }
}
