import { seatsOf, sideOf, sidesOf, type Table } from './table.ts';
import { totalPips, type Tile } from './tile.ts';

/** How a hand ended. */
export type Outcome =
  | {
      readonly kind: 'domino' | 'lock';
      /** The seat that won. */
      readonly winner: number;
      /** The pips in the other sides' hands. */
      readonly pips: number;
      /** The winning side's own pips, where a lock pays the difference. */
      readonly less: number;
      /** What is scored, after any rounding. */
      readonly award: number;
    }
  | { readonly kind: 'tie' }
  /** A count reached the target, so the hand stopped unsettled. */
  | { readonly kind: 'target'; readonly winner: number };

type Holdings = readonly (readonly Tile[])[];

/** Rounds to the nearest five: 13 pays 15, 12 pays 10. */
function roundToFive(pips: number): number {
  return Math.round(pips / 5) * 5;
}

function sidePips(table: Table, held: Holdings, side: number): number {
  return totalPips(held.filter((_, seat) => sideOf(table, seat) === side).flat());
}

function payOut(table: Table, held: Holdings, kind: 'domino' | 'lock', winner: number): Outcome {
  const own = sidePips(table, held, sideOf(table, winner));
  const pips = totalPips(held.flat()) - own;
  const less = kind === 'lock' && table.lockPaysDifference ? own : 0;
  const award = table.countsFives ? roundToFive(pips - less) : pips - less;
  return { kind, winner, pips, less, award };
}

export function settleDomino(table: Table, held: Holdings, winner: number): Outcome {
  return payOut(table, held, 'domino', winner);
}

export function settleLock(table: Table, held: Holdings): Outcome {
  const pips = sidesOf(table).map((side) => sidePips(table, held, side));
  const fewest = Math.min(...pips);
  const side = pips.indexOf(fewest);
  if (side !== pips.lastIndexOf(fewest)) return { kind: 'tie' };
  const winner = seatsOf(table)
    .filter((seat) => sideOf(table, seat) === side)
    .reduce((best, seat) => (totalPips(held[seat]!) < totalPips(held[best]!) ? seat : best));
  return payOut(table, held, 'lock', winner);
}
