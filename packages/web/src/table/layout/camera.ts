import { boundsOf, type Point, type Spot } from './spot.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The point of the table at the middle of the screen, and a tile's short side in pixels. */
export interface Camera extends Point {
  readonly scale: number;
}

const MARGIN = 6;
/** However short the line is, at least this many tile widths are in view. */
const LEAST_IN_VIEW = 8.5;

export function fitCamera(spots: readonly Spot[], { width, height }: Size): Camera {
  const { left, top, right, bottom } = boundsOf(spots);
  const scale = Math.min(
    (width - 2 * MARGIN) / (right - left),
    (height - 2 * MARGIN) / (bottom - top),
    Math.min(width, height * 1.1) / LEAST_IN_VIEW,
  );
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale: Math.max(scale, 1) };
}
