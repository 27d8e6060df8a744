import type { KeyboardEvent } from 'react';

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** Left and right go round the end buttons and the rack as one ring. Up and down cross between them. */
export function followArrowKeys(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const layer = event.currentTarget.closest('dialog, main')!;
  const ends = [...layer.querySelectorAll<HTMLElement>('.end-buttons button')];
  const tiles = [...layer.querySelectorAll<HTMLElement>('[data-hand] button')];
  const from = event.target as HTMLElement;
  const ring = [...ends, ...tiles];
  const across = ends.includes(from) ? tiles.find((tile) => tile.ariaPressed === 'true') : ends[0];
  const isVertical = event.key === 'ArrowUp' || event.key === 'ArrowDown';
  ((isVertical && across) || ring.at((ring.indexOf(from) + step) % ring.length))?.focus();
}
