// An arm winds in rows inside a lane of its own, which is endless in one direction. Lanes never
// meet, so neither can arms, however long one grows.

import { isDouble, otherEnd, type Pip, type Tile } from '@boneyard/engine';
import type { Point, Spot } from './spot.ts';

export type Sign = 1 | -1;

export interface Tip extends Point {
  /** The number shown by the half, or the double, whose centre is here. */
  readonly pip: Pip;
  /** The lane's left and right edges. A double in a corner may stick out by a half. */
  readonly lane: readonly [number, number];
  /** Whether the present row, or the next, runs right or left. */
  readonly runs: Sign;
  /** Whether new rows are below or above. */
  readonly grows: Sign;
  /** The last tile: along a row, a double across it, the step between rows, or a double on that. */
  readonly last: 'along' | 'across' | 'step' | 'corner';
}

export interface Growth {
  readonly spot: Spot;
  readonly tip: Tip;
}

/** Lays a tile with its matching half centred on `near`, and its other half one step on. */
function lengthwise(tip: Tip, tile: Tile, near: Point, step: Point, changes: Partial<Tip>): Growth {
  const pip = otherEnd(tile, tip.pip);
  return {
    spot: {
      tile,
      x: near.x + step.x / 2,
      y: near.y + step.y / 2,
      upright: step.y !== 0,
      halves: step.x + step.y > 0 ? [tip.pip, pip] : [pip, tip.pip],
    },
    tip: { ...tip, x: near.x + step.x, y: near.y + step.y, pip, last: 'along', ...changes },
  };
}

function crosswise(tip: Tip, tile: Tile, centre: Point, last: 'across' | 'corner'): Growth {
  return {
    spot: { tile, ...centre, upright: last === 'across', halves: [tip.pip, tip.pip] },
    tip: { ...tip, ...centre, last },
  };
}

/** A tile, and a double after it, reach this far from the tip. */
const REACH = 3.5;

export function grow(tip: Tip, tile: Tile): Growth {
  const { x, y, runs, grows, last, lane } = tip;
  const along = { x: runs, y: 0 };
  if (last === 'step') {
    const ahead = { x, y: y + grows };
    return isDouble(tile)
      ? crosswise(tip, tile, ahead, 'corner')
      : lengthwise(tip, tile, ahead, along, {});
  }
  if (last === 'corner') return lengthwise(tip, tile, { x: x + 1.5 * runs, y }, along, {});
  if (isDouble(tile)) return crosswise(tip, tile, { x: x + runs, y }, 'across');
  const room = runs > 0 ? lane[1] - x : x - lane[0];
  if (room >= REACH) return lengthwise(tip, tile, { x: x + runs, y }, along, {});
  const beside = { x, y: y + grows * (last === 'across' ? 1.5 : 1) };
  return lengthwise(tip, tile, beside, { x: 0, y: grows }, { last: 'step', runs: -runs as Sign });
}

/** The first tile on the top or bottom of an upright spinner, which is already a step. */
export function sprout(tip: Tip, tile: Tile): Growth {
  return lengthwise(
    tip,
    tile,
    { x: 0, y: 1.5 * tip.grows },
    { x: 0, y: tip.grows },
    { last: 'step' },
  );
}
