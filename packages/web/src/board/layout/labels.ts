import { boxAround, centreOf, overlaps, type Box, type Point, type Size } from './box.ts';

const STEP = 0.25;
const REACH = 12;

/** Offsets on a grid, nearest first. */
const OFFSETS: readonly Point[] = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, index) => ({
  x: STEP * ((index % (2 * REACH + 1)) - REACH),
  y: STEP * (Math.floor(index / (2 * REACH + 1)) - REACH),
})).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

function holds(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

/** The nearest place to `beside` that is in view and covers nothing, if there is one close by. */
export function placeLabel(
  beside: Box,
  { width, height }: Size,
  taken: readonly Box[],
  view: Box,
): Box | undefined {
  const { x, y } = centreOf(beside);
  for (const offset of OFFSETS) {
    const box = boxAround({ x: x + offset.x, y: y + offset.y }, width, height);
    if (holds(view, box) && !taken.some((other) => overlaps(box, other))) return box;
  }
  return undefined;
}
