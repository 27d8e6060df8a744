import type { Action } from './action.ts';
import { IllegalAction, InputError } from './errors.ts';
import { act, startHand, type Hand } from './hand.ts';
import type { Extras, ScoreEvent } from './scoring.ts';
import { lotOf, MAX_HANDS, orderOf } from './shuffle.ts';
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
    throw new InputError({ code: 'targetRange', given: target, max: MAX_TARGET });
  }
  return { table, target, cut, seeds: [], hands: [] };
}

export function currentHand(match: Match): Hand {
  const hand = match.hands.at(-1);
  if (!hand) throw new IllegalAction({ code: 'notDealt' });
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

/** Whether the match is won, or has used up its chain undecided. */
export function isOver(match: Match): boolean {
  return winningSide(match) !== undefined || match.hands[MAX_HANDS - 1]?.outcome !== undefined;
}

/** How a hand ended, as far as the next one depends on it. */
interface LastHand {
  readonly isTie: boolean;
  readonly startScores: readonly number[];
  /** Those of its settlement. */
  readonly events: readonly ScoreEvent[];
}

function lastHandOf({ outcome, startScores, steps }: Hand): LastHand {
  return { isTie: outcome?.kind === 'tie', startScores, events: steps.at(-1)?.events ?? [] };
}

const returnedToLove = ({ events }: LastHand): boolean => events.some(({ kind }) => kind === 'love');

/** The seat that opens the next hand with any tile, or nothing when the heaviest tile opens. */
export function nextLeader(hand: Hand): number | undefined {
  const { table, outcome } = hand;
  if (table.rules.lead === 'rotate') return (hand.opener + 1) % table.seats;
  if (table.rules.lead === 'heaviest' || !outcome || outcome.kind === 'tie') return undefined;
  return returnedToLove(lastHandOf(hand)) ? undefined : outcome.winner;
}

/** Whether the hand after this one pays one more. */
function carries({ rules: { carry }, sides }: Table, last: LastHand): boolean {
  if (last.isTie) return carry !== 'none';
  const wasOneLove = sides === 2 && Math.max(...last.startScores) === 1;
  return carry === 'one-all' && wasOneLove && returnedToLove(last);
}

/** The extras of the hand that follows so many. */
export function extrasAfter(table: Table, hands: number, last?: LastHand): Extras {
  const carry = last && carries(table, last) ? 1 : 0;
  return { firstHands: table.rules.firstHands[hands] ?? 0, carry };
}

/** Deals the next hand. Only the seed and the cut decide the tiles. */
export function dealHand(match: Match, seed: string): Match {
  const { table, target, cut, hands } = match;
  const { set, first } = table.rules;
  const last = hands.at(-1);
  if (last && !last.outcome) throw new IllegalAction({ code: 'handUnfinished' });
  if (winningSide(match) !== undefined) throw new IllegalAction({ code: 'matchWon' });
  if (isOver(match)) throw new IllegalAction({ code: 'tooManyHands' });
  const firstLeader = first === 'lot' ? lotOf(seed, cut, table.seats) : undefined;
  const hand = startHand({
    table,
    target,
    order: orderOf(seed, cut, set),
    scores: scoresOf(match),
    leader: last ? nextLeader(last) : firstLeader,
    mayDefer: last !== undefined,
    extras: extrasAfter(table, hands.length, last && lastHandOf(last)),
  });
  return { ...match, seeds: [...match.seeds, seed], hands: [...hands, hand] };
}

export function withHand(match: Match, hand: Hand): Match {
  return { ...match, hands: match.hands.with(-1, hand) };
}

export function actInMatch(match: Match, action: Action): Match {
  return withHand(match, act(currentHand(match), action));
}
