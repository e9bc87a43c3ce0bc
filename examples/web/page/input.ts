import type { BoardView } from "./board.js";
import { byId } from "./dom.js";
import { cellsOf, lineThrough, wrapped } from "./geometry.js";
import type { Direction, Line, Slide } from "./geometry.js";

/** The pixels that a pointer must go before it has chosen between its row and its column. */
const DRAG_START = 7;
/** A drag of this much of a cell is a flick, and counts as a whole one. */
const FLICK = 0.25;

const PUSHES: Record<Direction, readonly [isRow: boolean, by: number]> = {
  left: [true, -1],
  right: [true, 1],
  up: [false, -1],
  down: [false, 1],
};

export interface Player {
  /** The player has taken hold of the board. */
  grab(): void;
  /** The line is already drawn `shown` cells along. */
  slide(slide: Slide, shown: number): void;
}

/** Turns drags, and pushes by keys or by the pad, into slides. */
export class Input {
  /** The cell that keys and the pad act on. */
  private cursor = 0;
  private drag: { start: PointerEvent; pitch: number; line?: Line; by: number } | undefined;

  constructor(
    private readonly view: BoardView,
    private readonly player: Player,
  ) {
    const board = view.element;
    board.addEventListener("pointerdown", (event) => this.press(event));
    board.addEventListener("pointermove", (event) => this.follow(event));
    board.addEventListener("pointerup", (event) => this.release(event));
    board.addEventListener("lostpointercapture", ({ pointerId, target }) => {
      if (target === board && pointerId === this.drag?.start.pointerId) this.letGo();
    });
    // Or Chromium takes a quick swipe for a fling, and the next tap as merely stopping it.
    board.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    window.addEventListener("blur", () => this.letGo());
    // A screen reader clicks a cell, with no pointer.
    board.addEventListener("click", ({ target }) => {
      const cell = target instanceof Element ? target.closest(".cell") : null;
      if (cell) this.moveCursor(Number(cell.id.replace("cell-", "")), true);
    });
    for (const button of byId("pad").querySelectorAll("button")) {
      button.addEventListener("click", () => this.push(button.value as Direction, true));
    }
  }

  /** Call this when a game is opened. */
  reset(): void {
    this.moveCursor(0, false);
  }

  /** Ends any drag without a move. Its `pointerup` may never come. */
  letGo(): void {
    const { drag } = this;
    this.drag = undefined;
    if (drag?.line) this.player.slide({ ...drag.line, by: 0 }, drag.by);
  }

  /** Moves the cursor, and if it `slides`, its line with it. */
  push(direction: Direction, slides: boolean): void {
    this.letGo();
    const [isRow, by] = PUSHES[direction];
    const line = lineThrough(this.cursor, isRow, this.view.shape);
    const cells = cellsOf(line, this.view.shape);
    this.moveCursor(cells[wrapped(cells.indexOf(this.cursor) + by, cells.length)] ?? 0, true);
    if (slides) this.player.slide({ ...line, by }, 0);
  }

  private moveCursor(cell: number, isShown: boolean): void {
    this.cursor = cell;
    this.view.setCursor(cell);
    this.view.element.classList.toggle("has-cursor", isShown);
  }

  private press(event: PointerEvent): void {
    this.letGo();
    if (!event.isPrimary || event.button !== 0) return;
    const { left, top, width } = this.view.element.getBoundingClientRect();
    const { columns, rows } = this.view.shape;
    const pitch = width / columns;
    const index = (pixels: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(pixels / pitch)));
    this.moveCursor(
      index(event.clientY - top, rows) * columns + index(event.clientX - left, columns),
      false,
    );
    this.view.element.setPointerCapture(event.pointerId);
    this.drag = { start: event, pitch, by: 0 };
    this.player.grab();
  }

  private follow(event: PointerEvent): void {
    const { drag } = this;
    if (drag?.start.pointerId !== event.pointerId) return;
    if (event.buttons === 0) {
      this.letGo();
      return;
    }
    const [x, y] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
    if (!drag.line && Math.hypot(x, y) < DRAG_START) return;
    drag.line ??= lineThrough(this.cursor, Math.abs(x) > Math.abs(y), this.view.shape);
    drag.by = (drag.line.isRow ? x : y) / drag.pitch;
    this.view.hold({ ...drag.line, by: drag.by });
  }

  private release(event: PointerEvent): void {
    if (this.drag?.start.pointerId !== event.pointerId) return;
    const { line, by } = this.drag;
    this.drag = undefined;
    if (!line) {
      this.moveCursor(this.cursor, true);
      return;
    }
    const cells = Math.abs(by) >= FLICK ? Math.max(1, Math.round(Math.abs(by))) : 0;
    this.player.slide({ ...line, by: Math.sign(by) * cells }, by);
  }
}
