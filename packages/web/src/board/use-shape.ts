import { useState } from 'react';
import type { Size } from './layout/box.ts';

/**
 * The size that the line is laid out for. It follows the felt until tiles are down, and from then
 * only when the width changes, as it does when the screen turns: a taller rack moves no tile.
 */
export function useShape(felt: Size, tiles: number): Size {
  const [shape, setShape] = useState(felt);
  const follows = felt.width !== shape.width || (tiles <= 1 && felt.height !== shape.height);
  if (follows) setShape(felt);
  return follows ? felt : shape;
}
