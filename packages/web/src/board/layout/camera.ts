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

/** A point of the table, in pixels from the middle of the felt. */
export function onScreen({ x, y }: Point, camera: Camera): Point {
  return { x: (x - camera.x) * camera.scale, y: (y - camera.y) * camera.scale };
}

/** The player's own pinch and pan, on top of the camera that fits the line. */
export interface Lens extends Point {
  readonly zoom: number;
}

/** The nearest lens that shows one of these points well inside the felt. */
export function keepInView(lens: Lens, points: readonly Point[], { width, height }: Size): Lens {
  const within = (pan: number, at: number, reach: number): number =>
    Math.min(Math.max(pan, -reach - at * lens.zoom), reach - at * lens.zoom);
  const shift = ({ x, y }: Point): number => Math.hypot(x - lens.x, y - lens.y);
  const [nearest] = points
    .map(({ x, y }) => ({ x: within(lens.x, x, 0.4 * width), y: within(lens.y, y, 0.4 * height) }))
    .toSorted((a, b) => shift(a) - shift(b));
  return { ...lens, ...nearest };
}
