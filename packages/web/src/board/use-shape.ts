import { useState } from 'react';
import type { Size } from './layout/box.ts';

/**
 * The size that the line is laid out for. It follows the felt until tiles are down, and from then
 * only when the width changes, as it does when the screen turns: a taller rack moves no tile. A
 * finished line keeps its shape, whatever room the result leaves it.
 */
export function useShape(felt: Size, tiles: number, isFinished: boolean): Size {
  const [shape, setShape] = useState(felt);
  const hasChanged = felt.width !== shape.width || (tiles <= 1 && felt.height !== shape.height);
  const follows = hasChanged && !isFinished;
  if (follows) setShape(felt);
  return follows ? felt : shape;
}
