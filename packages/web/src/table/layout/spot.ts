import type { Pip, Tile } from '@boneyard/engine';

/** Lengths are in tile widths, so a tile is 2 by 1. Down is positive. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a tile lies: its centre, its direction, and its halves from left or top. */
export interface Spot extends Point {
  readonly tile: Tile;
  readonly upright: boolean;
  readonly halves: readonly [Pip, Pip];
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxOf({ x, y, upright }: Spot): Box {
  const [across, down] = upright ? [0.5, 1] : [1, 0.5];
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export function overlaps(one: Spot, other: Spot): boolean {
  const [a, b] = [boxOf(one), boxOf(other)];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function boundsOf(spots: readonly Spot[]): Box {
  const boxes = spots.map(boxOf);
  return {
    left: Math.min(-1, ...boxes.map((box) => box.left)),
    top: Math.min(-1, ...boxes.map((box) => box.top)),
    right: Math.max(1, ...boxes.map((box) => box.right)),
    bottom: Math.max(1, ...boxes.map((box) => box.bottom)),
  };
}
