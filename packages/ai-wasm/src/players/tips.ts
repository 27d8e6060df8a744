import type { Effect, Input } from './input.ts';
import { highEnd, isDouble, lowEnd, pipsOf } from './tile.ts';

// What each of the beginners' tips is worth, in points.
const DOUBLE = 5;
const PIP = 0.35;
const OWN_OPTION = 1.5;
const NUMBER_KEPT = 1;
const END_LACKED = 3;
const REPLY_LEFT = 0.5;
/** Fives and threes pays a point for every three to five pips of the count. */
const THREES_POINT = 4;

function meritOf({ tile: laid, open, count, replies }: Effect, input: Input): number {
  const { setup, seat, lacks, sizes, nextMayHold } = input;
  const fits = (tile: string): boolean =>
    open.includes(highEnd(tile)) || open.includes(lowEnd(tile));
  const lackedBy = (other: number): number =>
    open.filter((pip) => lacks[other]!.includes(pip)).length;
  const kept = input.tiles.filter((tile) => tile !== laid);
  const next = (seat + 1) % setup.seats;
  const partnerLacks = setup.sides < setup.seats ? lackedBy((seat + 2) % setup.seats) : 0;
  const meanReply =
    replies.reduce((sum, points) => sum + points, 0) / Math.max(nextMayHold.length, 1);
  const risk = meanReply * Math.min(sizes[next]!, 4);
  return (
    DOUBLE * Number(isDouble(laid)) +
    PIP * pipsOf(laid) +
    OWN_OPTION * kept.filter(fits).length +
    NUMBER_KEPT * new Set(kept.flatMap((tile) => tile.split('-'))).size +
    END_LACKED * (lackedBy(next) - partnerLacks) -
    REPLY_LEFT * nextMayHold.filter(fits).length +
    (setup.count === 'fives-and-threes' ? THREES_POINT : 1) * (count - risk / 2)
  );
}

/** The sum of the beginners' tips. The opening is left to the partner unless a double is held. */
export function tipMerits(input: Input): number[] {
  const deferring = input.tiles.some(isDouble) ? -Infinity : Infinity;
  return input.options.map(({ effect }) => (effect ? meritOf(effect, input) : deferring));
}

/** The most pips, the higher end breaking a tie. It never defers. */
export function pipMerits({ options }: Input): number[] {
  return options.map(({ effect }) =>
    effect ? pipsOf(effect.tile) * 10 + highEnd(effect.tile) : -1,
  );
}
