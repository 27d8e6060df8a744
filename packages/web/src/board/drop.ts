import { parseAction, type Play } from '@boneyard/engine';
import { centreOf, type Point } from './layout/box.ts';

function distance(element: Element, { x, y }: Point): number {
  const centre = centreOf(element.getBoundingClientRect());
  return Math.hypot(centre.x - x, centre.y - y);
}

/** The play for a tile let go at this point of the screen: on an end button, or the nearest ghost. */
export function playAt(point: Point): Play | undefined {
  const area = document
    .elementsFromPoint(point.x, point.y)
    .find((each) => each.matches('.end-buttons, .felt'));
  const [nearest] = [...(area?.querySelectorAll<HTMLElement>('[data-play]') ?? [])].sort(
    (a, b) => distance(a, point) - distance(b, point),
  );
  return nearest && (parseAction(nearest.dataset.play!) as Play);
}
