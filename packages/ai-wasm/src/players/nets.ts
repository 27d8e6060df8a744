import type { NetName, Setup } from './input.ts';

export const isDoubleNine = (setup: Setup): boolean => setup.setSize === 55;

/** The net that was trained nearest to these rules. Rules that play alike share one. */
export function netFor(setup: Setup): NetName {
  const { seats, count, award } = setup;
  const partners = setup.sides < seats;
  if (isDoubleNine(setup)) return 'nine';
  if (count === 'fives-and-threes') return 'threes';
  if (count === 'fives') {
    if (seats > 2) return partners ? 'partners-fives' : 'crowd-fives';
    return setup.spinner ? 'spinner' : 'fives';
  }
  if (seats === 2) return setup.draw ? 'draw' : 'block';
  if (award === 'point') return partners ? 'partners-point' : 'crowd-point';
  if (!partners) return 'crowd';
  return award === 'all' || setup.outBothEnds > 0 ? 'partners-bonus' : 'partners';
}
