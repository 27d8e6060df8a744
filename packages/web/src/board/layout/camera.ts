import { boxAround, centreOf, type Box, type Point, type Size } from './box.ts';

/** The point of the table at the middle of the felt, and a tile's short side in pixels. */
export interface Camera extends Point {
  readonly scale: number;
}

const MARGIN = 4;

/** However short the line is, the felt has room for this many squares, so the camera starts calm. */
const LEAST_IN_VIEW = 56;
const LARGEST = 68;

export function largestScale({ width, height }: Size): number {
  return Math.min(Math.sqrt((width * height) / LEAST_IN_VIEW), LARGEST);
}

export function scaleToFit({ left, top, right, bottom }: Box, { width, height }: Size): number {
  return Math.min((width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top));
}

export function fitCamera(box: Box, felt: Size, largest = largestScale(felt)): Camera {
  return { ...centreOf(box), scale: Math.max(Math.min(scaleToFit(box, felt), largest), 1) };
}

/** The part of the table that a camera shows. */
export function viewOf(camera: Camera, { width, height }: Size): Box {
  return boxAround(camera, width / camera.scale, height / camera.scale);
}
