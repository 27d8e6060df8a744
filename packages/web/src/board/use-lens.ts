import { useGesture } from '@use-gesture/react';
import { useState, type RefObject } from 'react';
import type { Lens } from './layout/camera.ts';

export const FITTED: Lens = { x: 0, y: 0, zoom: 1 };

/** The lens returns to fit whenever `moment` changes. */
export function useLens(
  target: RefObject<HTMLElement | null>,
  moment: string,
  limit: (lens: Lens) => Lens,
): Lens {
  const [held, setHeld] = useState({ lens: FITTED, moment });
  if (held.moment !== moment) setHeld({ lens: FITTED, moment });
  const { lens } = held;
  const change = (changes: Partial<Lens>): void =>
    setHeld({ lens: changes.zoom === 1 ? FITTED : limit({ ...lens, ...changes }), moment });
  useGesture(
    {
      onDrag: ({ offset: [x, y], pinching, tap }) => {
        if (!pinching && !tap && lens !== FITTED) change({ x, y });
      },
      onPinch: ({ offset: [zoom] }) => change({ zoom }),
    },
    {
      target,
      drag: { from: [lens.x, lens.y], threshold: 12, pointer: { keys: false, capture: false } },
      pinch: { from: [lens.zoom, 0], scaleBounds: { min: 1, max: 3 } },
      eventOptions: { passive: false },
    },
  );
  return lens;
}
