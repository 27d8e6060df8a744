import type { TrainView } from '@boneyard/engine/train';
import { gradeFor, isSlip, UNCONFIRMED_AT_MOST, type Grade } from '../coach/scale.ts';
import type { TrainAnalysis } from './analysis.ts';
import { reasonFor, type TrainReason } from './reasons.ts';

/** This many points at Mexican Train are graded as one is at Draw. See docs/mexican-train.md. */
const SCALE = 2;
const STANDARD_ERRORS = 2;

export interface TrainGrade extends Grade {
  /** Why `best` is better, or for a Best play why it beats the nearest slip. */
  readonly reason?: TrainReason;
}

/** Every legal action with its grade and its points as they are charged, the best first. */
export function trainOptionsOf({ best, plays }: TrainAnalysis): (Grade & { points: number })[] {
  const top = plays[0]!.points;
  return plays
    .map(({ action: played, points, pointsError }) => {
      const gap = Math.max(top - points, 0);
      const withinNoise = gap > 0 && gap <= STANDARD_ERRORS * pointsError;
      const loss = withinNoise ? Math.min(gap, UNCONFIRMED_AT_MOST * SCALE) : gap;
      const charged = { unit: 'points', scale: SCALE, loss, chanceLoss: 0 } as const;
      const grade = loss === 0 ? 'best' : gradeFor(charged);
      return { ...charged, grade, played, best, withinNoise, points: top - loss };
    })
    .toSorted((a, b) => a.loss - b.loss);
}

/** Grades a legal action against `analyseTrains(view)`. */
export function gradeTrainPlay(
  view: TrainView,
  analysis: TrainAnalysis,
  played: string,
): TrainGrade {
  const options = trainOptionsOf(analysis);
  const own = options.find((option) => option.played === played);
  if (!own) throw new RangeError(`"${played}" is not a legal play here`);
  if (options.length === 1) return { ...own, grade: 'forced' };
  if (own.grade !== 'best') return { ...own, reason: reasonFor(view, own.best, played) };
  const slip = options.find(isSlip);
  if (!slip) return own;
  return {
    ...own,
    merit: { ...slip, over: slip.played },
    reason: reasonFor(view, played, slip.played),
  };
}
