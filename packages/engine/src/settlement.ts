import { seatsOf, sideOf, type Table } from './table.ts';
import { totalPips, type Tile } from './tile.ts';

/** How a hand ended. What it scored is in the events of its last step. */
export type Outcome =
  | {
      readonly kind: 'domino' | 'lock';
      /** The seat that won. */
      readonly winner: number;
      /** The pips in the other sides' hands, or in every hand where all are counted. */
      readonly pips: number;
      /** The winning side's own pips, where a lock pays the difference. */
      readonly less: number;
      /** What the hand is worth after any rounding, and before any bonus. */
      readonly award: number;
    }
  /** A lock without a winner. */
  | { readonly kind: 'tie' }
  /** A count reached the target, so the hand stopped unsettled. */
  | { readonly kind: 'target'; readonly winner: number };

type Holdings = readonly (readonly Tile[])[];

/** Rounds to the nearest five: 13 pays 15, 12 pays 10. */
function roundToFive(pips: number): number {
  return Math.round(pips / 5) * 5;
}

/** What a hand pays when its winner counts these pips. */
export function awardFor({ rules }: Table, pips: number): number {
  if (rules.award === 'point') return 1;
  return rules.count === 'fives' ? roundToFive(Math.max(pips, 0)) : Math.max(pips, 0);
}

function sidePips(table: Table, held: Holdings, seat: number): number {
  return totalPips(held.filter((_, each) => sideOf(table, each) === sideOf(table, seat)).flat());
}

function payOut(table: Table, held: Holdings, kind: 'domino' | 'lock', winner: number): Outcome {
  const { award: rule } = table.rules;
  const own = sidePips(table, held, winner);
  const pips = totalPips(held.flat()) - (rule === 'all' ? 0 : own);
  const less = kind === 'lock' && rule === 'difference' ? own : 0;
  return { kind, winner, pips, less, award: awardFor(table, pips - less) };
}

export function settleDomino(table: Table, held: Holdings, winner: number): Outcome {
  return payOut(table, held, 'domino', winner);
}

/** The seats that have the fewest of something, lowest first. */
function withFewest(seats: readonly number[], amount: (seat: number) => number): number[] {
  const fewest = Math.min(...seats.map(amount));
  return seats.filter((seat) => amount(seat) === fewest);
}

function lockWinner(table: Table, held: Holdings, locker: number): number | undefined {
  const { lock } = table.rules;
  const seatPips = (seat: number): number => totalPips(held[seat]!);
  if (lock === 'nobody') return undefined;
  if (lock === 'locker') return withFewest([locker, (locker + 1) % table.seats], seatPips)[0];
  const lightest = withFewest(
    seatsOf(table),
    lock === 'side' ? (seat) => sidePips(table, held, seat) : seatPips,
  );
  const isTie = new Set(lightest.map((seat) => sideOf(table, seat))).size > 1;
  return isTie ? undefined : withFewest(lightest, seatPips)[0];
}

/** `locker` is the seat that laid the last tile. */
export function settleLock(table: Table, held: Holdings, locker: number): Outcome {
  const winner = lockWinner(table, held, locker);
  return winner === undefined ? { kind: 'tie' } : payOut(table, held, 'lock', winner);
}
