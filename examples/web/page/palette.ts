// Colour only repeats what a tile's label says.

import type { Cell } from "rubik-square";

import type { Shape } from "./geometry.js";

/** An OKLCH hue, and a shade from 0 for light to 1 for deep. */
export interface Paint {
  hue: number;
  shade: number;
}

/** Red, amber, green and blue. More hues lie between these, and then go on to violet. */
const HUES = [25, 88, 160, 250, 315];
const NAMED: Record<Cell, number | undefined> = {
  R: 25,
  O: 60,
  Y: 100,
  G: 150,
  C: 205,
  B: 255,
  P: 300,
  M: 340,
};

function hueOf(index: number, count: number): number {
  const position = count <= HUES.length ? index : (index * (HUES.length - 1)) / (count - 1);
  const [below = 0, above = below] = HUES.slice(Math.floor(position));
  return below + (above - below) * (position % 1);
}

/**
 * The paint of each tile that the goal wants. Tiles that repeat have a hue each, which is their own
 * if they are initials such as R, G and B. Otherwise the hue tells a tile's row, and the shade its column.
 */
export function paletteOf(goal: Cell[], { columns, rows }: Shape): Map<Cell, Paint> {
  const wanted = goal.filter((tile) => tile !== ".");
  const tiles = [...new Set(wanted)];
  const areNamed = tiles.every((tile) => tile in NAMED);
  const paint = (tile: Cell, index: number): Paint => {
    if (tiles.length < wanted.length) {
      return { hue: (areNamed ? NAMED[tile] : null) ?? hueOf(index, tiles.length), shade: 0.7 };
    }
    const cell = goal.indexOf(tile);
    return {
      hue: hueOf(Math.floor(cell / columns), rows),
      shade: (cell % columns) / (columns - 1),
    };
  };
  return new Map(tiles.map((tile, index) => [tile, paint(tile, index)]));
}
