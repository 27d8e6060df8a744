// The score of a match that is played with real tiles: what people enter, and what the rules make of it.

import { extrasAfter } from './next-hand.ts';
import {
  claimOf,
  credit,
  scoresAfter,
  settlementOf,
  type OUT_BONUSES,
  type ScoreEvent,
} from './scoring.ts';
import { awardFor } from './settlement.ts';
import type { AnyTable, Table } from './table.ts';
import { TRAIN_GAME } from './train/game.ts';

export type PadRow =
  /** A hand that a side won. */
  | {
      readonly kind: 'hand';
      readonly side: number;
      /** The pips that it counts, where the award is of pips. */
      readonly pips: number;
      /** Its own pips, where a lock pays the difference. */
      readonly less?: number;
      readonly bonus?: (typeof OUT_BONUSES)[number];
      /** The count of its last tile, where that makes one score with the award. */
      readonly count?: number;
    }
  | { readonly kind: 'tie' }
  | { readonly kind: 'count'; readonly side: number; readonly points: number }
  | { readonly kind: 'allPass' | 'openingPass'; readonly side: number };

export interface ScoredRow {
  /** Counted from 1. */
  readonly hand: number;
  readonly events: readonly ScoreEvent[];
  readonly scores: readonly number[];
}

export interface PadScore {
  /** Nothing for a row that comes after the end. */
  readonly rows: readonly (ScoredRow | undefined)[];
  readonly scores: readonly number[];
  readonly winners: readonly number[];
  /** The hand in play, from 1, and what its winner gets on top of the award. */
  readonly hand: number;
  readonly extra: number;
  /** Where every side scores in every hand, those that have yet to in this one. */
  readonly awaited?: readonly number[];
}

function scoreLinePad(
  listed: Table,
  target: number,
  sides: number,
  entered: readonly PadRow[],
): PadScore {
  const table = { ...listed, sides };
  const rows: ScoredRow[] = [];
  let scores: readonly number[] = Array<number>(sides).fill(0);
  let [hand, startScores, extras] = [1, scores, extrasAfter(table, 0)];

  function eventsOf(row: PadRow): ScoreEvent[] {
    const tally = { table, target, scores };
    if (row.kind === 'tie') return [];
    if (row.kind === 'count') return credit(tally, row.side, claimOf('count', row.points));
    if (row.kind !== 'hand')
      return credit(tally, row.side, claimOf(row.kind, table.rules[row.kind]));
    const { side, pips, less = 0, bonus, count = 0 } = row;
    return settlementOf({ ...tally, extras }, side, [
      ...claimOf('count', count),
      { kind: 'award', worth: awardFor(table, pips - less) },
      ...(bonus ? claimOf(bonus, table.rules[bonus]) : []),
    ]);
  }

  for (const row of entered) {
    if (Math.max(...scores) >= target) break;
    const events = eventsOf(row);
    scores = scoresAfter(scores, events);
    rows.push({ hand, events, scores });
    if (row.kind !== 'hand' && row.kind !== 'tie') continue;
    extras = extrasAfter(table, hand, { isTie: row.kind === 'tie', startScores, events });
    [hand, startScores] = [hand + 1, scores];
  }
  const winners = scores.flatMap((score, side) => (score >= target ? side : []));
  return { rows, scores, winners, hand, extra: extras.firstHands + extras.carry };
}

/** Each side's rows are the pips that it was left with, hand by hand. */
function scoreTrainPad(hands: number, sides: number, entered: readonly PadRow[]): PadScore {
  let scores = Array<number>(sides).fill(0);
  const played = Array<number>(sides).fill(0);
  const rows = entered.map((row): ScoredRow | undefined => {
    if (row.kind !== 'hand' || played[row.side] === hands) return undefined;
    const { side, pips } = row;
    const events = [{ kind: 'award', side, worth: pips, points: pips } as const];
    scores = scoresAfter(scores, events);
    return { hand: ++played[side]!, events, scores };
  });
  const [finished, best] = [Math.min(...played), TRAIN_GAME.bestOf(scores)];
  const winners = scores.flatMap((score, side) =>
    finished === hands && score === best ? side : [],
  );
  const awaited = played.flatMap((count, side) => (count === finished ? side : []));
  return { rows, scores, winners, hand: Math.min(finished + 1, hands), extra: 0, awaited };
}

/** A pad may have more sides than its table has seats. */
export function scorePad(
  table: AnyTable,
  target: number,
  sides: number,
  entered: readonly PadRow[],
): PadScore {
  return table.game === 'line'
    ? scoreLinePad(table, target, sides, entered)
    : scoreTrainPad(target, sides, entered);
}
