import type { Size } from './box.ts';

/** Splits the felt into one pane for each of two or four open ends. */
export function panesOf(felt: Size, ends: number): { columns: number; size: Size } {
  const columns = ends > 2 ? (felt.width > 3 * felt.height ? 4 : 2) : felt.width > felt.height ? 2 : 1;
  const rows = Math.ceil(ends / columns);
  return { columns, size: { width: felt.width / columns, height: felt.height / rows } };
}
