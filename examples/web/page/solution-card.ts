import { formatMoves } from "rubik-square";
import type { Move, Notation } from "rubik-square";

import { byId, copy, counted, create, onClick, setText, setVariables } from "./dom.js";
import type { Game } from "./game.js";
import { directionOf, shapeOf, slideOf } from "./geometry.js";

const MOST_CHIPS = 19;
const MOST_IN_TRAIL = 4;
/** Laying out thousands of lines takes several frames, so the box has more only while it is in use. */
const MOST_IN_BOX = 100;
const ARROWS = { left: "←", right: "→", up: "↑", down: "↓" };

/** The card that shows how a search is going, and a solution as chips and as text. */
export class SolutionCard {
  private readonly box = byId("plan-text", HTMLTextAreaElement);
  private moves: Move[] = [];

  /** It is hidden again when `signal` aborts. */
  constructor(
    private readonly counting: Game["counting"],
    signal: AbortSignal,
  ) {
    onClick("copy-moves", () => void copy(this.textOf(this.moves), "the moves"), signal);
    byId("notation").addEventListener("change", () => this.write(), { signal });
    this.box.addEventListener("focus", () => this.write(), { signal });
    byId("plan").hidden = false;
    signal.addEventListener("abort", () => (byId("plan").hidden = true));
  }

  /** `lengths` are those that the best solution has had, from the first. */
  showSearch(
    state: "Searching" | "Best found" | "Proven shortest",
    lengths: number[],
    atLeast: number,
  ): void {
    const { metric } = this.counting;
    const [earlier, length] = [lengths.slice(0, -1), lengths.at(-1) ?? 0];
    setText("plan-state", state);
    byId("plan").dataset.state = state;
    byId("search-on").hidden = state !== "Best found";
    const trail =
      earlier.length > MOST_IN_TRAIL
        ? [earlier[0], "…", ...earlier.slice(2 - MOST_IN_TRAIL)]
        : earlier;
    setText("plan-trail", trail.map((each) => `${each ?? ""} → `).join(""));
    setText("plan-length", length);
    setText("plan-unit", length === 1 ? metric.slice(0, -1) : metric);
    setVariables(byId("plan-bar"), { proven: length > 0 ? atLeast / length : 1 });
    setText("plan-bound", `No solution has fewer than ${counted(atLeast, metric)}.`);
  }

  /** `shown` of them have been played. */
  showMoves(moves: Move[], shown: number): void {
    const first = shown - (shown % MOST_CHIPS);
    const chips = moves.slice(first, first + MOST_CHIPS).map((move, index) => {
      const slide = slideOf(move, shapeOf(this.counting.size));
      const count = Math.abs(slide.by) > 1 ? Math.abs(slide.by) : "";
      const label = `${slide.isRow ? "Row " : "Col "}${slide.index + 1} ${ARROWS[directionOf(slide)]}${count}`;
      const order = Math.sign(first + index - shown);
      return create("li", ["played", "current", ""][order + 1], label);
    });
    const more = moves.length - first - chips.length;
    if (more > 0) chips.push(create("li", "played", `+${more}`));
    byId("plan-moves").replaceChildren(...chips);
    if (moves === this.moves) return;
    this.moves = moves;
    this.write();
  }

  private write(): void {
    const { box, moves } = this;
    const more = document.activeElement === box ? 0 : moves.length - MOST_IN_BOX;
    box.value =
      more > 0
        ? `${this.textOf(moves.slice(0, -more))}\n… click for ${more} more`
        : this.textOf(moves);
  }

  /** An answer to the judge begins with its count. */
  private textOf(moves: Move[]): string {
    const notation = byId("notation", HTMLSelectElement).value as Notation;
    const text = formatMoves(moves, notation, this.counting);
    return notation === "judge" ? `${this.moves.length}\n${text}` : text;
  }
}
