// Motion follows from the difference between two renders, and never drives the game. Each tile is
// rendered in its new place and slides there from its old one (the FLIP technique).

import { isPlay, type Step, type Tile } from '@boneyard/engine';
import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { useMediaQuery } from 'usehooks-ts';
import { centreOf, type Point } from './layout/box.ts';

const SLIDE = { duration: 340, easing: 'cubic-bezier(0.3, 0.2, 0.2, 1)' };

export interface Moment {
  /** Names the hand. Nothing slides from one to another. */
  readonly deal: string;
  readonly steps: readonly Step[];
  /** The rack's tiles, in the order shown. */
  readonly tiles: readonly Tile[];
}

/** A tile on the screen: its centre, its short side, and its turn from upright, in degrees. */
interface Pose extends Point {
  readonly side: number;
  readonly turn: number;
}

function poseOf(element: HTMLElement): Pose {
  const box = element.getBoundingClientRect();
  const turn = Number(element.dataset.turn ?? 0);
  return { ...centreOf(box), side: Math.min(box.width, box.height), turn };
}

function tilesIn(root: HTMLElement, part: string): Map<string, HTMLElement> {
  const tiles = root.querySelectorAll<HTMLElement>(`${part} [data-tile]`);
  return new Map([...tiles].map((element) => [element.dataset.tile!, element]));
}

function mapValues<A, B>(map: Map<string, A>, change: (value: A) => B): Map<string, B> {
  return new Map([...map].map(([key, value]) => [key, change(value)]));
}

/** The turn from one angle to another, the short way round. */
const turnBetween = (from: number, to: number): number => ((from - to + 540) % 360) - 180;

/** Moves the tile's face and not the tile, whose box stays where taps and tests expect it. */
function slide(tile: HTMLElement, from: Pose, to = poseOf(tile)): void {
  const zoom = to.side / Math.min(tile.offsetWidth, tile.offsetHeight);
  const shift = `${(from.x - to.x) / zoom}px, ${(from.y - to.y) / zoom}px`;
  const start = `translate(${shift}) rotate(${turnBetween(from.turn, to.turn)}deg) scale(${from.side / to.side})`;
  tile.firstElementChild!.animate({ transform: [start, 'none'] }, SLIDE);
}

interface Snapshot {
  readonly deal: string;
  readonly steps: number;
  readonly rack: Map<string, Pose>;
  readonly turns: Map<string, number>;
}

function animate(root: HTMLElement, before: Snapshot, now: Snapshot, step: Step | undefined): void {
  const [rack, line] = [tilesIn(root, '[data-hand]'), tilesIn(root, '[data-line]')];
  const boneyard =
    root.querySelector<HTMLElement>('[data-boneyard] .face:last-child') ??
    root.querySelector<HTMLElement>('[data-boneyard] .backs');
  const seat = step && root.querySelector<HTMLElement>(`[data-seat="${step.seat}"] .backs`);
  const isDraw = step?.action.kind === 'draw';

  for (const [tile, element] of rack) {
    const to = now.rack.get(tile)!;
    const from = before.rack.get(tile) ?? (isDraw && !seat && boneyard && poseOf(boneyard));
    if (from && (from.x !== to.x || from.y !== to.y)) slide(element, from, to);
  }
  for (const [tile, element] of line) {
    const [was, turn] = [before.turns.get(tile), now.turns.get(tile)!];
    // The line's own transitions move a tile when it reshapes, but cannot turn it.
    if (was !== undefined && was !== turn)
      element.firstElementChild!.animate(
        { rotate: [`${turnBetween(was, turn)}deg`, '0deg'] },
        SLIDE,
      );
  }
  if (step && isPlay(step.action)) {
    const laid = line.get(step.action.tile);
    const from = before.rack.get(step.action.tile) ?? (seat && poseOf(seat));
    if (laid && from) slide(laid, { ...from, side: Math.max(from.side, 12) });
  }
  const back = seat?.lastElementChild;
  if (isDraw && boneyard && back instanceof HTMLElement) {
    const [from, to] = [poseOf(boneyard), poseOf(back)];
    back.animate(
      { translate: [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'], scale: [2, 1] },
      SLIDE,
    );
  }
}

/** Slides the tiles under `root` that a play, a draw, a sort or a new shape of the line has moved. */
export function useMotion(
  root: RefObject<HTMLElement | null>,
  moment: Moment,
  isOn: boolean,
): void {
  const mayMove = !useMediaQuery('(prefers-reduced-motion: reduce)') && isOn;
  const shown = useRef<Snapshot>(undefined);
  const { deal, steps } = moment;
  const [count, order] = [steps.length, moment.tiles.join()];
  const lastStep = useRef<Step>(undefined);
  useLayoutEffect(() => {
    lastStep.current = steps.at(-1);
  });

  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = undefined;
    if (!mayMove || !root.current) return;
    const now = (shown.current = {
      deal,
      steps: count,
      rack: mapValues(tilesIn(root.current, '[data-hand]'), poseOf),
      turns: mapValues(tilesIn(root.current, '[data-line]'), (tile) => Number(tile.dataset.turn)),
    });
    // While a deal is still arriving its tiles are not yet in their places.
    if (before?.deal !== deal) return;
    // A resume or a take-back is no single step, and is not acted out.
    animate(root.current, before, now, count === before.steps + 1 ? lastStep.current : undefined);
  }, [root, mayMove, deal, count, order]);

  // A tile sets off from where the player let go of it.
  useEffect(() => {
    const note = (): void => {
      if (shown.current && root.current)
        shown.current = {
          ...shown.current,
          rack: mapValues(tilesIn(root.current, '[data-hand]'), poseOf),
        };
    };
    const types = ['pointerup', 'keydown'];
    for (const type of types) addEventListener(type, note, true);
    return () => {
      for (const type of types) removeEventListener(type, note, true);
    };
  }, [root]);
}
