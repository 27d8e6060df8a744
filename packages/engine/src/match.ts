import type { Action } from './action.ts';
import { IllegalAction, InputError } from './errors.ts';
import { act, startHand, type Hand } from './hand.ts';
import { orderOf } from './shuffle.ts';
import { MAX_TARGET, sidesOf, type Table } from './table.ts';

export interface Match {
  readonly table: Table;
  readonly target: number;
  readonly cut: string;
  /** The seed of each hand dealt so far. */
  readonly seeds: readonly string[];
  readonly hands: readonly Hand[];
}

/** A match before its first deal. */
export function startMatch(table: Table, options: { target?: number; cut?: string } = {}): Match {
  const { target = table.target, cut = '' } = options;
  if (!Number.isInteger(target) || target < 1 || target > MAX_TARGET) {
    throw new InputError(
      `the target must be a whole number from 1 to ${MAX_TARGET}, not ${target}`,
    );
  }
  return { table, target, cut, seeds: [], hands: [] };
}

export function currentHand(match: Match): Hand {
  const hand = match.hands.at(-1);
  if (!hand) throw new IllegalAction('no hand has been dealt');
  return hand;
}

export function scoresOf(match: Match): readonly number[] {
  return match.hands.at(-1)?.scores ?? sidesOf(match.table).map(() => 0);
}

/** The side that has reached the target, if any. */
export function winningSide(match: Match): number | undefined {
  const side = scoresOf(match).findIndex((score) => score >= match.target);
  return side < 0 ? undefined : side;
}

/** The seat that opens the next hand with any tile, or nothing when the heaviest tile opens. */
export function nextLeader({ table, outcome }: Hand): number | undefined {
  return table.winnerOpens && outcome && outcome.kind !== 'tie' ? outcome.winner : undefined;
}

/** Deals the next hand. Only the seed and the cut decide the tiles. */
export function dealHand(match: Match, seed: string): Match {
  const last = match.hands.at(-1);
  if (last && !last.outcome) throw new IllegalAction('the hand before it is not finished');
  if (winningSide(match) !== undefined) throw new IllegalAction('the match was already won');
  const hand = startHand({
    table: match.table,
    target: match.target,
    order: orderOf(seed, match.cut),
    scores: scoresOf(match),
    leader: last && nextLeader(last),
  });
  return { ...match, seeds: [...match.seeds, seed], hands: [...match.hands, hand] };
}

export function withHand(match: Match, hand: Hand): Match {
  return { ...match, hands: match.hands.with(-1, hand) };
}

export function actInMatch(match: Match, action: Action): Match {
  return withHand(match, act(currentHand(match), action));
}
