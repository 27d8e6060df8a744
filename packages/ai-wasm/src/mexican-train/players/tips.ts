// A merit for each option, by the habits of people who play.

import type { Input } from './input.ts';
import { planTrain, worthOf } from './plan.ts';
import { endsOf, otherEnd, pipsOf } from './tile.ts';

/** A tile that is laid now is safer than one that is only planned. */
const LAID = 1.25;
const CLEARS_MARKER = 20;
const COVERED_DOUBLE = 8;
const UNCOVERED_DOUBLE = -10;

/** The heaviest tile, on the seat's own train if it fits there. */
export function pipMerits({ options, seat }: Input): number[] {
  return options.map(({ play }) =>
    play ? pipsOf(play.tile) + Number(play.train === seat) / 2 : -1,
  );
}

/** Keeps the best train for the seat's own, and lays the spare tiles elsewhere meanwhile. */
export function planMerits({ options, seat, tiles, trains }: Input): number[] {
  const own = trains[seat]!;
  return options.map(({ play }) => {
    if (!play) return 0;
    const rest = tiles.filter((tile) => tile !== play.tile);
    const [high, low] = endsOf(play.tile);
    const isOwn = play.train === seat;
    const plan = planTrain(rest, isOwn ? otherEnd(play.tile, own.end) : own.end);
    const canCover = rest.some((tile) => endsOf(tile).includes(high));
    return (
      LAID * worthOf([play.tile]) +
      worthOf(plan) +
      (isOwn && own.isMarked ? CLEARS_MARKER : 0) +
      (high === low ? (canCover ? COVERED_DOUBLE : UNCOVERED_DOUBLE) : 0)
    );
  });
}
