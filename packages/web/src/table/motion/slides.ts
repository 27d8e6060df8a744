// Tiles on their way between the boneyard, the seats and the line. A tile that the player taps may
// set off before React has drawn it in its new place, and the drawn tile then joins the same slide.

import { highEnd, isPlay, type Hand, type Line, type Tile } from '@boneyard/engine';
import { YOU } from '../../machine/game.ts';
import type { Settings } from '../../storage/settings.ts';
import { layOut, WIDE_SCREEN } from '../layout/layout.ts';
import type { Point, Spot } from '../layout/spot.ts';
import { inRackOrder } from '../Rack.tsx';
import { centreOf, find, fly, flyBetween, mayMove, SLIDE, startNow, useStep } from './parts.ts';

/** A tile on the screen: its centre, its short side, and its turn from upright, in degrees. */
interface Pose extends Point {
  readonly side: number;
  readonly turn: number;
}

/** What the drawn tile takes over: where it was let go, and a slide that has begun. */
let departure: { readonly from?: Pose; readonly startTime?: CSSNumberish | null } = {};

const inRack = (tile: Tile): HTMLElement | null => find(`[data-hand] [data-tile="${tile}"]`);

function poseOf(element: Element, turn = 0): Pose {
  const box = element.getBoundingClientRect();
  return { ...centreOf(box), side: Math.min(box.width, box.height), turn };
}

function lastSpotOf(line: Line): Spot {
  return layOut(line, matchMedia(WIDE_SCREEN).matches ? 'wide' : 'tall').spots.at(-1)!;
}

function turnOf({ tile, upright, halves }: Spot): number {
  const flipped = halves[0] !== highEnd(tile);
  if (upright) return flipped ? 180 : 0;
  return flipped ? 90 : -90;
}

/** The transform that shows an element at `there`, when it lies at `here` and is drawn at `zoom`. */
function transformTo(there: Pose, here: Pose, zoom = 1): string {
  const shift = `${(there.x - here.x) / zoom}px, ${(there.y - here.y) / zoom}px`;
  return `translate(${shift}) rotate(${there.turn - here.turn}deg) scale(${there.side / here.side})`;
}

/** Without a start of its own, a slide begins with the next frame. */
function slideIn(face: HTMLElement, to: Pose, from: Pose): void {
  const zoom = to.side / Math.min(face.offsetWidth, face.offsetHeight);
  const slide = face.animate({ transform: [transformTo(from, to, zoom), 'none'] }, SLIDE);
  if (departure.startTime) slide.startTime = departure.startTime;
}

function begun(slide: Animation): Animation {
  departure = { ...departure, startTime: startNow(slide).startTime };
  return slide;
}

/** To be called before each change is drawn, with the tile that the player has laid in it, if any. */
export function noteDeparture(tile: Tile | undefined): void {
  const held = tile && inRack(tile);
  departure = held ? { from: poseOf(held) } : {};
}

/** Slides the line's newest tile, as the rack still draws it, towards its place. */
export function startLaying(line: Line): Animation | undefined {
  const spot = lastSpotOf(line);
  const [held, camera] = [inRack(spot.tile), find('[data-line] .camera')];
  if (!held || !camera || !departure.from) return undefined;
  const { x, y, width: side } = camera.getBoundingClientRect();
  const to = { x: x + spot.x * side, y: y + spot.y * side, side, turn: turnOf(spot) };
  return begun(held.animate({ transform: ['none', transformTo(to, departure.from)] }, SLIDE));
}

/** Slides the newest of the player's tiles, face down, to where its neighbours will make room. */
export function startDrawing(held: readonly Tile[], sorted: boolean): Animation | undefined {
  const order = inRackOrder(held, sorted);
  const place = order.indexOf(held.at(-1)!);
  const [boneyard, neighbour] = [find('[data-boneyard]'), inRack(order[place - 1] ?? order[1]!)];
  if (!boneyard || !neighbour) return undefined;
  const { x, y, side } = poseOf(neighbour);
  const to = { x: x + (place > 0 ? side : -side) / 2, y };
  return begun(fly('back', '', [poseOf(boneyard), to], SLIDE));
}

export function useSlides(hand: Hand, settings: Settings): void {
  useStep(hand, ({ seat, action }) => {
    if (!mayMove(settings)) return;
    const [seatCard, boneyard] = [find(`[data-seat="${seat}"]`)!, find('[data-boneyard]')!];
    if (isPlay(action)) {
      const face = find(`[data-line] [data-tile="${action.tile}"] .face`)!;
      const to = poseOf(face, turnOf(lastSpotOf(hand.line)));
      slideIn(face, to, departure.from ?? { ...poseOf(seatCard, to.turn), side: to.side });
    } else if (action.kind === 'draw' && seat === YOU) {
      const face = inRack(hand.held[YOU]!.at(-1)!)!.firstElementChild as HTMLElement;
      slideIn(face, poseOf(face), poseOf(boneyard));
    } else if (action.kind === 'draw') {
      flyBetween('back', '', boneyard, seatCard, 380);
    }
  });
}
