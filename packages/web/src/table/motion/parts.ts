// Motion is planned from the difference between two states of a hand. It never drives the game.

import type { Hand, Step } from '@boneyard/engine';
import { useLayoutEffect, useRef } from 'react';
import type { Settings } from '../../storage/settings.ts';
import type { Point } from '../layout/spot.ts';

export const SLIDE = { duration: 340, easing: 'cubic-bezier(0.3, 0.2, 0.2, 1)' };

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function mayMove({ pace }: Settings): boolean {
  return pace !== 'instant' && !lessMotion.matches;
}

export const find = (selector: string): HTMLElement | null => document.querySelector(selector);

export function centreOf({ x, y, width, height }: DOMRect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

const FRAME_MS = 16;

/** Left to itself, a motion would spend its first frame standing still. */
export function startNow(motion: Animation): Animation {
  motion.startTime = Number(document.timeline.currentTime) - FRAME_MS;
  return motion;
}

/** The one step from `before` to `hand`. A resume or a take-back is none, and is not shown. */
export function stepBetween(before: Hand, hand: Hand): Step | undefined {
  const isNext = hand.order === before.order && hand.steps.length === before.steps.length + 1;
  return isNext ? hand.steps.at(-1) : undefined;
}

/** Calls `show` once a step is drawn. */
export function useStep(hand: Hand, show: (step: Step, before: Hand) => void): void {
  const shown = useRef(hand);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = hand;
    const step = stepBetween(before, hand);
    if (step) show(step, before);
  });
}

/** Moves a token over the page, which is gone when its flight ends. */
export function fly(
  kind: 'points' | 'back',
  text: string,
  path: readonly Point[],
  timing: EffectTiming,
  opacity = [1],
): Animation {
  const token = Object.assign(document.createElement('span'), {
    className: `flying ${kind}`,
    textContent: text,
    ariaHidden: 'true',
  });
  document.body.append(token);
  const flight = token.animate(
    { translate: path.map(({ x, y }) => `${x}px ${y}px`), opacity },
    timing,
  );
  for (const end of ['finish', 'cancel']) flight.addEventListener(end, () => token.remove());
  return flight;
}

/** Sends a token from one part of the page to another, such as points to a score. */
export function flyBetween(
  kind: 'points' | 'back',
  text: string,
  from: Element | null,
  to: Element | null,
  duration: number,
): void {
  if (!from || !to) return;
  const path = [from, from, to].map((place) => centreOf(place.getBoundingClientRect()));
  fly(kind, text, path, { duration, easing: 'ease-in-out' }, [0, 1, 1, 0.4]);
}
