// What each action scores, and why. All of it follows from what every seat can see.

import { isPlay, type Action } from './action.ts';
import { openPips, pointsFor, type Line } from './line.ts';
import { sideOf, type Table } from './table.ts';
import { highEnd, isDouble, lowEnd, type Tile } from './tile.ts';

/** Of two that are worth the same, the earlier is scored. */
export const OUT_BONUSES = ['outDoubleBothEnds', 'outBothEnds', 'outBlank', 'outDouble'] as const;

export type EventKind =
  | 'count'
  | 'award'
  | (typeof OUT_BONUSES)[number]
  | 'firstHands'
  | 'carry'
  | 'allPass'
  | 'openingPass'
  | 'love';

/** Something that has a value under the rules, before it is known whether it can be scored. */
export interface Claim {
  readonly kind: EventKind;
  readonly worth: number;
}

/** One line of the score. A side's total is the sum of its events' `points`. */
export interface ScoreEvent extends Claim {
  readonly side: number;
  /** What it added: 0 when it was lost, and less than 0 for a return to love. */
  readonly points: number;
  readonly lost?: 'belowEntry' | 'pastTarget' | 'reachesTarget';
}

/** The score at some moment of a hand. */
export interface Tally {
  readonly table: Table;
  readonly target: number;
  readonly scores: readonly number[];
}

export function scoresAfter(scores: readonly number[], events: readonly ScoreEvent[]): number[] {
  const totals = [...scores];
  for (const { side, points } of events) totals[side]! += points;
  return totals;
}

function whyLost(tally: Tally, side: number, claims: readonly Claim[]): ScoreEvent['lost'] {
  const { entry, finish } = tally.table.rules;
  const before = tally.scores[side]!;
  const worth = claims.reduce((sum, claim) => sum + claim.worth, 0);
  const isForPass = claims.some(({ kind }) => kind === 'allPass' || kind === 'openingPass');
  if (isForPass && before + worth >= tally.target) return 'reachesTarget';
  if (finish === 'exact' && before + worth > tally.target) return 'pastTarget';
  return before === 0 && worth > 0 && worth < entry ? 'belowEntry' : undefined;
}

/** Scores claims as one: either all of them count, or all are lost. */
export function credit(tally: Tally, seat: number, claims: readonly Claim[]): ScoreEvent[] {
  const side = sideOf(tally.table, seat);
  const lost = whyLost(tally, side, claims);
  return claims.map((claim) =>
    lost ? { ...claim, side, points: 0, lost } : { ...claim, side, points: claim.worth },
  );
}

/** A claim, unless it is worth nothing. */
export function claimOf(kind: EventKind, worth: number): Claim[] {
  return worth > 0 ? [{ kind, worth }] : [];
}

export interface SeatAction {
  readonly seat: number;
  readonly action: Action;
}

/** Where a match must end exactly, the count of a seat's last tile is scored with the award. */
export function countJoinsAward(table: Table): boolean {
  return table.rules.finish === 'exact';
}

function passBonus(
  tally: Tally,
  before: readonly SeatAction[],
  { seat, action }: SeatAction,
): ScoreEvent[] {
  const { openingPass, allPass } = tally.table.rules;
  const last = before.at(-1);
  if (action.kind === 'pass' && last?.action.kind === 'open') {
    return credit(tally, last.seat, claimOf('openingPass', openingPass));
  }
  const playsAgain =
    isPlay(action) && before.findLast((turn) => isPlay(turn.action))?.seat === seat;
  return playsAgain ? credit(tally, seat, claimOf('allPass', allPass)) : [];
}

/** What a turn scores before any settlement. `line` is the line after it. */
export function eventsInPlay(
  tally: Tally,
  before: readonly SeatAction[],
  turn: SeatAction & { readonly line: Line; readonly goesOut: boolean },
): ScoreEvent[] {
  const bonus = passBonus(tally, before, turn);
  if (!isPlay(turn.action) || (turn.goesOut && countJoinsAward(tally.table))) return bonus;
  const count = claimOf('count', pointsFor(tally.table, turn.line));
  return [
    ...bonus,
    ...credit({ ...tally, scores: scoresAfter(tally.scores, bonus) }, turn.seat, count),
  ];
}

/** The largest bonus for going out with this tile. `line` is the line before it is laid. */
export function outBonus(table: Table, line: Line, tile: Tile): Claim[] {
  const open = openPips(line);
  const applies = {
    outDoubleBothEnds: isDouble(tile) && open.length === 1,
    outBothEnds: !isDouble(tile) && open.includes(highEnd(tile)) && open.includes(lowEnd(tile)),
    outBlank: tile === '0-0',
    outDouble: isDouble(tile),
  };
  return OUT_BONUSES.filter((kind) => applies[kind])
    .flatMap((kind) => claimOf(kind, table.rules[kind]))
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, 1);
}

/** Takes every score back to 0, where the rules say so once no side is on 0. */
function returnToLove({ table, scores }: Tally): ScoreEvent[] {
  if (table.rules.finish !== 'love' || scores.includes(0)) return [];
  return scores.map((score, side) => ({ kind: 'love', worth: -score, side, points: -score }));
}

/** What the winner of a hand gets on top of the award, by the rule that gives it. */
export interface Extras {
  readonly firstHands: number;
  readonly carry: number;
}

/** Pays the winner of a hand its claims and the extras, as one score. */
export function settlementOf(
  tally: Tally & { readonly extras: Extras },
  winner: number,
  claims: readonly Claim[],
): ScoreEvent[] {
  const { firstHands, carry } = tally.extras;
  const all = [...claims, ...claimOf('firstHands', firstHands), ...claimOf('carry', carry)];
  const paid = credit(tally, winner, all);
  return [...paid, ...returnToLove({ ...tally, scores: scoresAfter(tally.scores, paid) })];
}
