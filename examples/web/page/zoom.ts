import type { BoardView } from "./board.js";
import { byId } from "./dom.js";

/** Zooming stops when a cell is so many pixels wide. */
const WIDEST_CELL = 64;

interface Point {
  x: number;
  y: number;
}

/** Lets two fingers zoom and pan the board, while the controls around it stay where they are. */
export class Zoom {
  private readonly window = byId("window");
  private readonly frame = byId("frame");
  private readonly fingers = new Map<number, Point>();
  private scale = 1;
  /** Of the frame's middle from the window's, in pixels. */
  private offset: Point = { x: 0, y: 0 };

  /** `onPinch` is told when a second finger comes down. */
  constructor(
    private readonly view: BoardView,
    onPinch: () => void,
  ) {
    this.window.addEventListener("pointerdown", (event) => {
      // The first finger of a gesture is the only one, whatever events were lost.
      if (event.isPrimary) this.fingers.clear();
      if (event.pointerType === "touch") this.fingers.set(event.pointerId, this.pointOf(event));
      if (this.fingers.size > 1) onPinch();
    });
    this.window.addEventListener("pointermove", (event) => this.follow(event));
    for (const type of ["pointerup", "pointercancel"] as const) {
      window.addEventListener(type, ({ pointerId }) => this.fingers.delete(pointerId));
    }
    new ResizeObserver(() => this.set(this.scale, this.offset)).observe(this.window);
  }

  reset(): void {
    this.set(1, { x: 0, y: 0 });
  }

  /** From the window's middle. */
  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.window.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  /** What lay midway between the fingers stays there. */
  private follow(event: PointerEvent): void {
    const from = this.fingers.get(event.pointerId);
    if (!from) return;
    const to = this.pointOf(event);
    this.fingers.set(event.pointerId, to);
    const other = [...this.fingers.values()].find((point) => point !== to);
    if (!other) return;
    const span = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
    const scale = this.limited((this.scale * span(to)) / span(from));
    const along = (axis: keyof Point): number => {
      const [before, after] = [(from[axis] + other[axis]) / 2, (to[axis] + other[axis]) / 2];
      return after + ((this.offset[axis] - before) * scale) / this.scale;
    };
    this.set(scale, { x: along("x"), y: along("y") });
  }

  private limited(scale: number): number {
    const cell = this.view.element.offsetWidth / this.view.shape.columns;
    return Math.max(1, Math.min(scale, WIDEST_CELL / cell));
  }

  private set(wanted: number, offset: Point): void {
    const { frame, window } = this;
    const scale = (this.scale = this.limited(wanted));
    const within = (shift: number, inner: number, outer: number): number => {
      const most = Math.max(0, (inner * scale - outer) / 2);
      return Math.max(-most, Math.min(most, shift));
    };
    const x = within(offset.x, frame.offsetWidth, window.offsetWidth);
    const y = within(offset.y, frame.offsetHeight, window.offsetHeight);
    this.offset = { x, y };
    frame.style.transform = scale > 1 ? `translate(${x}px, ${y}px) scale(${scale})` : "";
    window.classList.toggle("zoomed", scale > 1);
    window.classList.toggle("zoomable", this.limited(2) === 2);
  }
}
