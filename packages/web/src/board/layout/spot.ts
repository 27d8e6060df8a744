import { highEnd, isDouble, otherEnd, type Pip, type Tile } from '@boneyard/engine';
import type { Box } from './box.ts';
import type { Move } from './tip.ts';

/** Where a tile lies, and its halves from the left or the top. */
export interface Spot {
  readonly tile: Tile;
  readonly box: Box;
  readonly halves: readonly [Pip, Pip];
}

/** `near` is the number on the half that the arm reaches first. */
export function spotOf(tile: Tile, { box, tip }: Move, near: Pip): Spot {
  const far = otherEnd(tile, near);
  return { tile, box, halves: tip.heading.x + tip.heading.y > 0 ? [near, far] : [far, near] };
}

export function isUpright({ box }: Spot): boolean {
  return box.bottom - box.top > box.right - box.left;
}

/** Whether the lower end comes first. */
export function isFlipped({ tile, halves }: Spot): boolean {
  return !isDouble(tile) && halves[0] !== highEnd(tile);
}

/** Degrees clockwise from upright with the higher end on top, as a tile stands in the rack. */
export function turnOf(spot: Spot): number {
  if (isUpright(spot)) return isFlipped(spot) ? 180 : 0;
  return isFlipped(spot) ? 90 : -90;
}
