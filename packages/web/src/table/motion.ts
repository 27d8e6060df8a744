// Motion is planned from the difference between two states of a hand. It never drives the game.

import { isPlay, type Hand, type Step } from '@boneyard/engine';
import { useLayoutEffect, useRef } from 'react';
import { YOU } from '../machine/game.ts';
import type { Settings } from '../storage/settings.ts';
import { sound } from './sound.ts';

const SLIDE = { duration: 300, easing: 'cubic-bezier(0.2, 0.8, 0.2, 1)' };

const find = (selector: string): HTMLElement | null => document.querySelector(selector);

function centreOf({ x, y, width, height }: DOMRect): [number, number] {
  return [x + width / 2, y + height / 2];
}

/** Slides an element in from a place on the screen, whatever scale it is drawn at. */
function slideFrom(element: HTMLElement | null, from: DOMRect | undefined): void {
  if (!element || !from) return;
  const to = element.getBoundingClientRect();
  const scale = to.width / element.offsetWidth;
  const [[fromX, fromY], [toX, toY]] = [centreOf(from), centreOf(to)];
  element.animate(
    {
      translate: [`${(fromX - toX) / scale}px ${(fromY - toY) / scale}px`, '0 0'],
      scale: [1.15, 1],
    },
    SLIDE,
  );
}

/** Sends a token that is gone on arrival, such as points to a score. */
function fly(
  className: string,
  text: string,
  from: Element | null,
  to: Element | null,
  duration: number,
): void {
  if (!from || !to) return;
  const token = Object.assign(document.createElement('span'), {
    className,
    textContent: text,
    ariaHidden: 'true',
  });
  const [start, end] = [from, to].map((place) =>
    centreOf(place.getBoundingClientRect())
      .map((px) => `${px}px`)
      .join(' '),
  );
  document.body.append(token);
  const flight = token.animate(
    { translate: [start!, start!, end!], opacity: [0, 1, 1, 0.4] },
    { duration, easing: 'ease-in-out' },
  );
  flight.addEventListener('finish', () => token.remove());
}

/** Where each of the player's tiles is on the screen, or was let go. */
function rackPlaces(): Map<string, DOMRect> {
  const tiles = document.querySelectorAll<HTMLElement>('[data-hand] [data-tile]');
  return new Map([...tiles].map((tile) => [tile.dataset.tile!, tile.getBoundingClientRect()]));
}

function mayMove({ pace }: Settings): boolean {
  return pace !== 'instant' && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Calls `show` when the hand has gone on by one step. A resume or a take-back is not shown. */
function useStep(hand: Hand, show: (step: Step, before: Hand) => void): void {
  const shown = useRef(hand);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = hand;
    if (hand.order === before.order && hand.steps.length === before.steps.length + 1)
      show(hand.steps.at(-1)!, before);
  });
}

/** Returns a handler to call just before a play, so that the tile slides from where it then is. */
export function useSlides(hand: Hand, settings: Settings): () => void {
  const rack = useRef(new Map<string, DOMRect>());
  useStep(hand, ({ seat, action }) => {
    if (!mayMove(settings)) return;
    const seatCard = find(`[data-seat="${seat}"]`);
    if (isPlay(action)) {
      const held = seat === YOU ? rack.current.get(action.tile) : undefined;
      slideFrom(
        find(`[data-line] [data-tile="${action.tile}"] .face`),
        held ?? seatCard?.getBoundingClientRect(),
      );
    } else if (action.kind === 'draw' && seat === YOU) {
      slideFrom(
        find(`[data-hand] [data-tile="${hand.held[YOU]!.at(-1)}"] .face`),
        find('[data-boneyard]')?.getBoundingClientRect(),
      );
    } else if (action.kind === 'draw') {
      fly('flying back', '', find('[data-boneyard]'), seatCard, 380);
    }
  });
  return () => void (rack.current = rackPlaces());
}

/** The sounds, and the points that fly to a score. */
export function useFlourishes(hand: Hand, settings: Settings): void {
  useStep(hand, ({ action }, before) => {
    const moves = mayMove(settings);
    const side = hand.scores.findIndex((score, each) => score > before.scores[each]!);
    if (moves && side >= 0) {
      fly(
        'flying points',
        `+${hand.scores[side]! - before.scores[side]!}`,
        find('.count') ?? find('[data-line]'),
        find(`[data-seat="${side}"] .score`),
        1000,
      );
    }
    if (settings.sound) sound(isPlay(action) ? 'lay' : action.kind, moves ? 200 : 0);
    if (settings.sound && side >= 0) sound('score', 250);
  });
}
