// Where lines lie on the screen. What a move does to a board is the library's business.

import type { Move } from "rubik-square";

export interface Shape {
  columns: number;
  rows: number;
}

/** A row or a column, counted from 0. */
export interface Line {
  isRow: boolean;
  index: number;
}

/** A line, and how many cells right or down it goes. A negative number is left or up. */
export interface Slide extends Line {
  by: number;
}

export type Direction = "left" | "right" | "up" | "down";

export function shapeOf(size: string): Shape {
  const [columns = 0, rows = 0] = size.split("x").map(Number);
  return { columns, rows };
}

export function lengthOf(line: Line, shape: Shape): number {
  return line.isRow ? shape.columns : shape.rows;
}

export function lineThrough(cell: number, isRow: boolean, { columns }: Shape): Line {
  return { isRow, index: isRow ? Math.floor(cell / columns) : cell % columns };
}

export function cellsOf(line: Line, shape: Shape): number[] {
  return Array.from({ length: lengthOf(line, shape) }, (_, position) =>
    line.isRow ? line.index * shape.columns + position : position * shape.columns + line.index,
  );
}

export function wrapped(position: number, length: number): number {
  return ((position % length) + length) % length;
}

/** A move as it is drawn: by the shorter way round. */
export function slideOf([axis, line, shift]: Move, shape: Shape): Slide {
  const slide = { isRow: axis === 1, index: line - 1, by: shift };
  const length = lengthOf(slide, shape);
  return 2 * shift > length ? { ...slide, by: shift - length } : slide;
}

/** Null if the line goes full circle. */
export function moveOf(slide: Slide, shape: Shape): Move | null {
  const shift = wrapped(slide.by, lengthOf(slide, shape));
  return shift === 0 ? null : [slide.isRow ? 1 : 2, slide.index + 1, shift];
}

export function directionOf({ isRow, by }: Slide): Direction {
  if (isRow) return by < 0 ? "left" : "right";
  return by < 0 ? "up" : "down";
}
