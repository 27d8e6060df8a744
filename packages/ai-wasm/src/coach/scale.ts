// A grade, and the one scale on which losses are compared.

import type { Fact } from './facts.ts';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type GradeName = (typeof GRADES)[number] | 'forced';

export interface Loss {
  /** The expected loss against the best play, in points of this hand. */
  readonly loss: number;
  /** The same in chances of winning the match, from 0 to 1. */
  readonly chanceLoss: number;
  /** Which of the two the grade rests on. `hands` are points, at a table where a hand pays one. */
  readonly unit: 'points' | 'hands' | 'chance';
  /** How many of this table's points are as serious as one point at Draw. Without it, 1. */
  readonly scale?: number;
  /** Of a gap that is too close to call, the share that these figures show. Without it, 1. */
  readonly shown?: number;
}

/** What speaks for a Best play: what another play loses, and why. */
export interface Merit extends Loss {
  readonly over: string;
  /** Set where no play would have been a slip. */
  readonly isSlight?: true;
  readonly fact?: Fact;
}

export interface Grade extends Loss {
  readonly grade: GradeName;
  readonly played: string;
  /** Hard's play. Others may be as good. */
  readonly best: string;
  /** Whether the gap is too small for the search to be sure of. */
  readonly withinNoise: boolean;
  /** Whether the play wins the match however the hidden tiles lie. */
  readonly sure?: boolean;
  /** Why `best` is better. */
  readonly fact?: Fact;
  readonly merit?: Merit;
}

/** The least severity of each grade below Good. See docs/coach.md for how they were set. */
const THRESHOLDS = { inaccuracy: 1, mistake: 3, blunder: 7 };
/** The most that a gap within the search's noise is shown as. It is Good however it is rounded. */
export const UNCONFIRMED_AT_MOST = 0.75;
/** In a level match of Draw, a point is worth about half a percent. */
const CHANCE_A_POINT = 0.005;
/** One play can throw away the match, but is charged no more than a whole hand. */
const WORST_CHARGE = 25;
/** A mean charge of this much scores 37 out of 100. */
const ACCURACY_SCALE = 6;

/** A loss in points at Draw, whichever table and unit it comes from. */
export function severityOf({ unit, loss, chanceLoss, scale = 1 }: Loss): number {
  return unit === 'chance' ? chanceLoss / CHANCE_A_POINT : loss / scale;
}

export function gradeFor(loss: Loss): GradeName {
  // Rounded as it is shown, so that two losses which read the same have the same grade.
  const { size, digits } = shownLoss(loss);
  const shown = Number(size.toFixed(loss.unit === 'chance' ? digits + 2 : digits));
  const severity = severityOf({ ...loss, loss: shown, chanceLoss: shown });
  if (severity >= THRESHOLDS.blunder) return 'blunder';
  if (severity >= THRESHOLDS.mistake) return 'mistake';
  return severity >= THRESHOLDS.inaccuracy ? 'inaccuracy' : 'good';
}

/** Whether a play was clearly worse than the best. */
export function isSlip({ grade }: Pick<Grade, 'grade'>): boolean {
  return grade in THRESHOLDS;
}

/**
 * The severity that accuracy and the account of luck and skill both charge a play. A gap that is too
 * close to call counts in full: one such estimate is noise, but their sum is not.
 */
function chargeOf(loss: Loss): number {
  return Math.min(severityOf(loss) / (loss.shown ?? 1), WORST_CHARGE);
}

export function totalCharge(losses: readonly Loss[]): number {
  return losses.reduce((total, loss) => total + chargeOf(loss), 0);
}

/**
 * From 0 to 100, by the charges spread over `choices`: unless given, the number of these plays that
 * were not forced. Nothing when all were.
 */
export function accuracyOf(grades: readonly Grade[], choices?: number): number | undefined {
  const chosen = grades.filter(({ grade }) => grade !== 'forced');
  if (chosen.length === 0) return undefined;
  return 100 * Math.exp(-totalCharge(chosen) / (choices ?? chosen.length) / ACCURACY_SCALE);
}

/** A loss as it is shown: its size in its unit, a share for chances, and the decimals that it needs. */
export function shownLoss({ unit, loss, chanceLoss, scale = 1 }: Loss): {
  size: number;
  digits: number;
} {
  return unit === 'chance'
    ? { size: chanceLoss, digits: 1 }
    : { size: loss, digits: scale < 0.5 ? 2 : 1 };
}

/** Whether a sure win was there to be taken, and was not. */
export function missesWin({ fact }: Pick<Grade, 'fact'>): boolean {
  return fact?.kind === 'wins';
}
