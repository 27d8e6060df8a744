import { knowledgeOf, parseAction, type Play, type View } from '@boneyard/engine';
import type { Analysis } from '../analysis.ts';
import { factFor, type Fact } from './facts.ts';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type GradeName = (typeof GRADES)[number] | 'forced';

export interface Grade {
  readonly grade: GradeName;
  readonly played: string;
  readonly best: string;
  /** The expected loss against the best play, in points of this hand. */
  readonly loss: number;
  /** The same in chances of winning the match, from 0 to 1. */
  readonly chanceLoss: number;
  /** Which of the two the grade rests on. */
  readonly unit: 'points' | 'chance';
  /** Whether the gap is too small for the search to be sure of. */
  readonly withinNoise: boolean;
  readonly fact?: Fact;
}

/** The least loss, in points, of each grade below Good. See docs/coach.md for how they were set. */
const THRESHOLDS = { inaccuracy: 1, mistake: 3, blunder: 7 };
/** In a level match to 100, a point is worth about half a percent. */
const CHANCE_A_POINT = 0.005;
/** A side this close to the target can end the match with this hand. */
const WITHIN_REACH = 25;
const STANDARD_ERRORS = 2;

function matchIsAtStake(view: View): boolean {
  return view.target - Math.max(...knowledgeOf(view).scores) <= WITHIN_REACH;
}

/** A grade's loss on one scale, in points, whichever unit it rests on. */
export function severityOf(grade: Pick<Grade, 'unit' | 'loss' | 'chanceLoss'>): number {
  return grade.unit === 'points' ? grade.loss : grade.chanceLoss / CHANCE_A_POINT;
}

function gradeFor(severity: number): GradeName {
  if (severity >= THRESHOLDS.blunder) return 'blunder';
  if (severity >= THRESHOLDS.mistake) return 'mistake';
  return severity >= THRESHOLDS.inaccuracy ? 'inaccuracy' : 'good';
}

/** Grades a legal play against `analyse(view)`. */
export function gradePlay(view: View, analysis: Analysis, played: string): Grade {
  const top = analysis.plays[0]!;
  const own = analysis.plays.find((play) => play.action === played);
  if (!own) throw new RangeError(`"${played}" is not a legal play here`);
  const gap = {
    played,
    best: top.action,
    loss: Math.max(top.points - own.points, 0),
    chanceLoss: Math.max(top.chance - own.chance, 0),
    unit: own.points > top.points || matchIsAtStake(view) ? 'chance' : 'points',
  } as const;
  if (analysis.plays.length === 1) return { grade: 'forced', ...gap, withinNoise: false };
  if (own.points === top.points && own.chance === top.chance) {
    return { grade: 'best', ...gap, withinNoise: false };
  }
  const withinNoise =
    gap.unit === 'points'
      ? gap.loss <= STANDARD_ERRORS * own.pointsError
      : gap.chanceLoss <= STANDARD_ERRORS * own.chanceError;
  const fact = factFor(view, parseAction(top.action) as Play, parseAction(played) as Play);
  return {
    grade: withinNoise ? 'good' : gradeFor(severityOf(gap)),
    ...gap,
    withinNoise,
    ...(fact && { fact }),
  };
}

/** Whether a play was clearly worse than the best. */
export function isSlip({ grade }: Grade): boolean {
  return grade in THRESHOLDS;
}

/** A loss of this many points scores 37 out of 100. */
const ACCURACY_SCALE = 4;

/** From 0 to 100, over the plays that were not forced. Nothing when all were. */
export function accuracyOf(grades: readonly Grade[]): number | undefined {
  const chosen = grades.filter(({ grade }) => grade !== 'forced');
  if (chosen.length === 0) return undefined;
  const marks = chosen.map((grade) => 100 * Math.exp(-severityOf(grade) / ACCURACY_SCALE));
  return marks.reduce((sum, mark) => sum + mark) / marks.length;
}
