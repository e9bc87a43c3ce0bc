import type { Cell, Move } from "rubik-square";

import { byId, create, setText, setVariables } from "./dom.js";
import type { Rules } from "./game.js";
import { cellsOf, directionOf, shapeOf, slideOf, wrapped } from "./geometry.js";
import type { Shape, Slide } from "./geometry.js";
import { paletteOf } from "./palette.js";
import type { Paint } from "./palette.js";

const SETTLE_MS = 190;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** What a hint or a lesson points at. */
export interface Marks {
  move?: Move | undefined;
  /** The cell of the tile to watch, and the cell that it is to reach. */
  watched?: number;
  target?: number;
  /** The cells of tiles that need no more thought. */
  done?: number[];
}

/**
 * Draws the board. A move takes effect at once, and its line is then drawn off its place by less
 * and less, so that input never waits for an animation.
 */
export class BoardView {
  readonly element = byId("board");
  shape: Shape = { columns: 0, rows: 0 };
  private goal: Cell[] = [];
  private palette = new Map<Cell, Paint>();
  private cells: { cell: HTMLElement; tile: HTMLElement }[] = [];
  /** The tiles that are drawn off their cells. */
  private displaced: HTMLElement[] = [];
  /** A copy of the tile that is half off one edge, for the other. */
  private ghost: HTMLElement | undefined;
  private frame = 0;
  /** The tiles as they are drawn. */
  private drawn: Cell[] = [];

  /** Lays out empty cells, and draws the goal. */
  reset({ size, goal }: Rules): void {
    this.shape = shapeOf(size);
    this.goal = goal;
    this.drawn = [];
    this.palette = paletteOf(goal, this.shape);
    this.cells = goal.map((_, index) => {
      const tile = create("span", "tile");
      const cell = create("div", "cell", tile);
      cell.id = `cell-${index}`;
      cell.setAttribute("role", "gridcell");
      return { cell, tile };
    });
    const rows = Array.from({ length: this.shape.rows }, (_, index) => {
      const cells = cellsOf({ isRow: true, index }, this.shape);
      const row = create("div", "row", ...cells.flatMap((cell) => this.cells[cell]?.cell ?? []));
      row.setAttribute("role", "row");
      return row;
    });
    this.element.replaceChildren(...rows);
    setVariables(byId("stage"), { ...this.shape });

    byId("goal-small").replaceChildren(...goal.map((tile) => this.painted(create("i"), tile)));
    const labelled = (tile: Cell): HTMLElement =>
      this.painted(create("i", "", tile === "." ? "·" : String(tile)), tile);
    byId("goal-large").replaceChildren(...goal.map(labelled));
    const words = goal.map((tile) => (tile === "." ? "any" : tile));
    byId("goal-large").setAttribute("aria-label", `Goal: ${words.join(" ")}`);
  }

  /** Draws these tiles. The line that has just `slid`, if any, glides into place. */
  show(board: Cell[], slid?: Slide): void {
    this.displace();
    this.cells.forEach(({ cell, tile }, index) => {
      const label = board[index] ?? "";
      if (label === this.drawn[index]) return;
      const isHome = label === this.goal[index];
      this.painted(tile, label).textContent = String(label);
      setVariables(tile, { digits: String(label).length });
      tile.classList.toggle("home", isHome);
      cell.setAttribute("aria-label", isHome ? `${label}, in place` : String(label));
    });
    this.drawn = board;
    this.settle(slid);
  }

  /** Draws a line as it is part of the way through a drag. */
  hold(slide: Slide): void {
    cancelAnimationFrame(this.frame);
    this.displace(slide);
  }

  /** Glides a line over what is left of its slide. */
  settle(rest?: Slide): void {
    cancelAnimationFrame(this.frame);
    if (!rest || reducedMotion.matches) {
      this.displace();
      return;
    }
    const start = performance.now();
    const draw = (): void => {
      const left = 1 - (performance.now() - start) / SETTLE_MS;
      this.displace(left > 0 ? { ...rest, by: -rest.by * left ** 3 } : undefined);
      if (left > 0) this.frame = requestAnimationFrame(draw);
    };
    draw();
  }

  mark({ move, watched, target, done }: Marks): void {
    const doneCells = new Set(done);
    this.cells.forEach(({ cell, tile }, index) => {
      tile.classList.toggle("watched", index === watched);
      tile.classList.toggle("done", doneCells.has(index));
      cell.classList.toggle("target", index === target);
    });
    const lane = byId("lane");
    lane.hidden = !move;
    if (!move) return;
    const slide = slideOf(move, this.shape);
    lane.dataset.direction = directionOf(slide);
    setVariables(lane, { index: slide.index });
    setText("lane-count", Math.abs(slide.by) > 1 ? Math.abs(slide.by) : "");
  }

  setCursor(cursor: number): void {
    this.cells.forEach(({ cell }, index) => cell.classList.toggle("cursor", index === cursor));
    this.element.setAttribute("aria-activedescendant", `cell-${cursor}`);
  }

  /** Sends a wave across the tiles. */
  celebrate(): void {
    if (reducedMotion.matches) return;
    const { columns, rows } = this.shape;
    this.cells.forEach(({ tile }, index) => {
      const distance = (Math.floor(index / columns) + (index % columns)) / (columns + rows);
      const hop = { scale: [1, 0.7, 1.08, 1], rotate: ["0deg", "-9deg", "3deg", "0deg"] };
      tile.animate(hop, {
        duration: 520,
        delay: SETTLE_MS + 480 * distance,
        easing: "ease-in-out",
      });
    });
  }

  private painted(element: HTMLElement, tile: Cell): HTMLElement {
    const paint = this.palette.get(tile);
    element.classList.toggle("spare", !paint);
    if (paint) setVariables(element, { ...paint });
    return element;
  }

  private displace(slide?: Slide): void {
    const tiles = slide
      ? cellsOf(slide, this.shape).flatMap((cell) => this.cells[cell]?.tile ?? [])
      : [];
    for (const tile of this.displaced) if (!tiles.includes(tile)) tile.style.translate = "";
    this.displaced = tiles;
    const { length } = tiles;
    // A tile's margin is not part of its own width, so this is in terms of the board's.
    const offset = (cells: number): string => {
      const distance = `${(100 * cells) / this.shape.columns}cqw`;
      return slide?.isRow ? distance : `0 ${distance}`;
    };
    const places = tiles.map((_, from) => wrapped(from + (slide?.by ?? 0), length));
    const split = places.findIndex((to) => to > length - 1);
    const ghost = this.ghostOf(tiles[split]);
    places.forEach((to, from) => {
      tiles[from]?.style.setProperty("translate", offset(to - from));
      if (from === split) ghost?.style.setProperty("translate", offset(to - length - from));
    });
  }

  /** The same one stays from frame to frame, since a new one has the whole board laid out again. */
  private ghostOf(tile?: HTMLElement): HTMLElement | undefined {
    if (tile && tile.nextSibling === this.ghost) return this.ghost;
    this.ghost?.remove();
    this.ghost = tile?.cloneNode(true) as HTMLElement | undefined;
    if (this.ghost) tile?.after(this.ghost);
    return this.ghost;
  }
}
