// The end of one arm: where its next tile can lie, and the ways by which it can leave the line.

import { boxAround, moved, type Box, type Point } from './box.ts';

export const LEFT: Point = { x: -1, y: 0 };
export const RIGHT: Point = { x: 1, y: 0 };
export const UP: Point = { x: 0, y: -1 };
export const DOWN: Point = { x: 0, y: 1 };

export function sidesOf(heading: Point): readonly [Point, Point] {
  return heading.x === 0 ? [LEFT, RIGHT] : [UP, DOWN];
}

export interface Tip {
  /** The centre of the open half, or of the double. */
  readonly at: Point;
  readonly heading: Point;
  /** A double can be left by either end too. The spinner's ends belong to other arms. */
  readonly kind: 'half' | 'double' | 'spinner';
}

/** A tile's place, and the tip that it makes. */
export interface Move {
  readonly box: Box;
  readonly tip: Tip;
}

function lengthwise(near: Point, heading: Point): Move {
  const box = boxAround(moved(near, heading, 0.5), heading.x ? 2 : 1, heading.x ? 1 : 2);
  return { box, tip: { at: moved(near, heading), heading, kind: 'half' } };
}

export function crosswise({ at, heading }: Pick<Tip, 'at' | 'heading'>): Move {
  const centre = moved(at, heading);
  const box = boxAround(centre, heading.x ? 1 : 2, heading.x ? 2 : 1);
  return { box, tip: { at: centre, heading, kind: 'double' } };
}

/** Every place for a tile that is not a double, straight on first. */
export function movesFrom({ at, heading, kind }: Tip): Move[] {
  const ahead = moved(at, heading);
  const moves = [lengthwise(ahead, heading)];
  if (kind === 'spinner') return moves;
  for (const side of sidesOf(heading)) {
    if (kind === 'double') moves.push(lengthwise(moved(at, side, 1.5), side));
    else moves.push(lengthwise(moved(at, side), side), lengthwise(ahead, side));
  }
  return moves;
}

/** Room in which an arm can grow for ever, whatever is played on it. */
export interface Exit {
  /** Endless, and as wide as a double. */
  readonly corridor: Box;
  /** Where the next tile lies when it takes this way: an ordinary tile, and a double if one fits. */
  readonly doorway: readonly Box[];
  /** The centre of the first free square. */
  readonly mouth: Point;
}

function corridorFrom({ x, y }: Point, heading: Point): Box {
  return {
    left: heading.x < 0 ? -Infinity : heading.x > 0 ? x : x - 1,
    right: heading.x > 0 ? Infinity : heading.x < 0 ? x : x + 1,
    top: heading.y < 0 ? -Infinity : heading.y > 0 ? y : y - 1,
    bottom: heading.y > 0 ? Infinity : heading.y < 0 ? y : y + 1,
  };
}

/** Straight on first, then to either side. */
export function exitsFrom(tip: Tip): Exit[] {
  const { at, heading, kind } = tip;
  const ahead = moved(at, heading);
  // No double follows a double, since each number has only one.
  const double = kind === 'half' ? [crosswise(tip).box] : [];
  const exit = (start: Point, mouth: Point, towards: Point): Exit => ({
    corridor: corridorFrom(start, towards),
    doorway: [lengthwise(mouth, towards).box, ...double],
    mouth,
  });
  // The spinner's corridors begin beyond their first tiles, or they would meet at its corners.
  if (kind === 'spinner') return [exit(moved(at, heading, 2.5), ahead, heading)];
  const straight = exit(moved(at, heading, 0.5), ahead, heading);
  const turned = sidesOf(heading).map((side) =>
    kind === 'double'
      ? exit(moved(at, side), moved(at, side, 1.5), side)
      : exit(moved(ahead, side), ahead, side),
  );
  return [straight, ...turned];
}
