// What the end of one hand of a line game decides about the next.

import type { Hand } from './hand.ts';
import type { Extras, ScoreEvent } from './scoring.ts';
import type { Table } from './table.ts';

/** How a hand ended, as far as the next one depends on it. */
interface LastHand {
  readonly isTie: boolean;
  readonly startScores: readonly number[];
  /** Those of its settlement. */
  readonly events: readonly ScoreEvent[];
}

export function lastHandOf({ outcome, startScores, steps }: Hand): LastHand {
  return { isTie: outcome?.kind === 'tie', startScores, events: steps.at(-1)?.events ?? [] };
}

const returnedToLove = ({ events }: LastHand): boolean =>
  events.some(({ kind }) => kind === 'love');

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
