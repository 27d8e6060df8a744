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
const LEAST_IN_VIEW = { width: 8.5, height: 4.5 };
const LARGEST = 60;

export function fitCamera(spots: readonly Spot[], { width, height }: Size): Camera {
  const { left, top, right, bottom } = boundsOf(spots);
  const scale = Math.min(
    (width - 2 * MARGIN) / (right - left),
    (height - 2 * MARGIN) / (bottom - top),
    width / LEAST_IN_VIEW.width,
    height / LEAST_IN_VIEW.height,
    LARGEST,
  );
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale: Math.max(scale, 1) };
}
