import type { Line } from '@boneyard/engine';
import { useState } from 'react';
import type { Point } from './layout/spot.ts';

/** The player's own pinch and pan, on top of the camera that fits the line. */
export interface Lens extends Point {
  readonly zoom: number;
}

export const FITTED: Lens = { x: 0, y: 0, zoom: 1 };

/** The lens returns to fit whenever the line changes. Its setter is stable, to spare the toolbar. */
export function useLens(line: Line): [Lens, (lens: Lens) => void] {
  const [lens, setLens] = useState(FITTED);
  const [viewed, setViewed] = useState(line);
  if (line !== viewed) {
    setViewed(line);
    setLens(FITTED);
  }
  return [lens, setLens];
}
