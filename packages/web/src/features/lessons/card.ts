// One card of a lesson: a rule, a position that shows it, and a question.

import {
  seatsOf,
  sideOf,
  type EventKind,
  type Hand,
  type RuleName,
  type Table,
  type Tile,
} from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { seatName, sideName } from '../../i18n/names.ts';
import type { Moment, Wanted } from './search.ts';

export interface Answer {
  readonly label: string;
  /** Shown in place of the label. */
  readonly tile?: Tile;
  readonly isRight: boolean;
  /** Why it is wrong. */
  readonly objection?: string;
}

export interface Quiz {
  /** The seat that the learner takes. */
  readonly you: number;
  /** The position that the question is about. The answer shows the moment's `after`. */
  readonly hand: Hand;
  /** What is shown beside the line. */
  readonly beside?: 'yourTiles' | 'allTiles' | 'scores';
  readonly question: string;
  readonly answers: readonly Answer[];
  readonly explanation: string;
}

export interface Topic extends Wanted {
  readonly title: (table: Table) => string;
  /** The rules that the card states. The first is the one that it is about. */
  readonly rules: readonly RuleName[];
  /** Said in place of those rules. */
  readonly text?: () => string;
  readonly applies: (table: Table) => boolean;
  readonly quiz: (moment: Moment) => Quiz;
}

/** A card has no faces, so the partner goes by that word. */
function seatsAround(table: Table, you: number): { name: string; bot?: string }[] {
  return seatsOf(table).map((seat) =>
    sideOf(table, seat) === sideOf(table, you) ? { name: t`Partner` } : { name: '', bot: 'medium' },
  );
}

export function nameOfSeat(table: Table, seat: number, you: number): string {
  return seatName(seatsAround(table, you), seat, you);
}

export function nameOfSide(table: Table, side: number, you: number): string {
  return sideName(table, seatsAround(table, you), side, you);
}

/** Seats or sides, from the learner's own. */
export function inTurnFrom(you: number, count: number): number[] {
  return Array.from({ length: count }, (_, turns) => (you + turns) % count);
}

export function has({ step }: Moment, kind: EventKind): boolean {
  return step.events.some((event) => event.kind === kind && !event.lost);
}

/** What the moment added to a seat's score. */
export function gainOf({ before, after }: Moment, seat: number): number {
  const side = sideOf(before.table, seat);
  return after.scores[side]! - before.scores[side]!;
}

/** The right number among the first wrong ones that differ from it, in rising order. */
export function numberAnswers(right: number, wrong: readonly number[]): Answer[] {
  return [...new Set([right, ...wrong])]
    .slice(0, 3)
    .toSorted((a, b) => a - b)
    .map((number) => ({ label: String(number), isRight: number === right }));
}
