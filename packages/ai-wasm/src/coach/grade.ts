import { knowledgeOf, parseAction, type View } from '@boneyard/engine';
import type { Analysis, PlayValue } from '../analysis.ts';
import type { Fact } from './facts.ts';
import { factFor } from './finders.ts';
import {
  gradeFor,
  isSlip,
  severityOf,
  UNCONFIRMED_AT_MOST,
  type Grade,
  type GradeName,
  type Loss,
} from './scale.ts';
import { countsHands, scaleOf } from './stakes.ts';

/** At Draw, a side this close to the target can end the match with this hand. */
const WITHIN_REACH = 25;
const STANDARD_ERRORS = 2;

/** What all the grades of one view share. */
type Setting = Required<Pick<Loss, 'scale' | 'unit'>>;

type Value = PlayValue & { readonly isSure?: boolean };

function settingOf(view: View, knownScale?: number): Setting {
  const { table, scores } = knowledgeOf(view);
  const scale = knownScale ?? scaleOf(table);
  const reach = Math.ceil(WITHIN_REACH * scale) + (view.extra ?? 0);
  if (view.target - Math.max(...scores) <= reach) return { scale, unit: 'chance' };
  return { scale, unit: countsHands(table) ? 'hands' : 'points' };
}

function lossAgainst(top: Value, own: Value, setting: Setting): Loss & Pick<Grade, 'withinNoise'> {
  const { scale } = setting;
  if (own.isSure) return { unit: 'chance', scale, loss: 0, chanceLoss: 0, withinNoise: false };
  const loss = Math.max(top.points - own.points, 0);
  const chanceLoss = Math.max(top.chance - own.chance, 0);
  // Where points and chances disagree on which play is better, the match is what counts.
  const unit = top.isSure || (loss === 0) !== (chanceLoss === 0) ? 'chance' : setting.unit;
  const [gap, error] = unit === 'chance' ? [chanceLoss, own.chanceError] : [loss, own.pointsError];
  if (top.isSure || gap === 0 || gap > STANDARD_ERRORS * error) {
    return { unit, scale, loss, chanceLoss, withinNoise: false };
  }
  // A gap that the search cannot confirm is charged as a Good play's at most. The grade then follows
  // from the loss alone, and a larger loss never has a better grade.
  const charged = Math.min(UNCONFIRMED_AT_MOST / severityOf({ unit, scale, loss, chanceLoss }), 1);
  return { unit, scale, loss: charged * loss, chanceLoss: charged * chanceLoss, withinNoise: true };
}

function nameFor(loss: Loss, top: Value): GradeName {
  if (severityOf(loss) === 0) return 'best';
  const grade = gradeFor(loss);
  // Trading a sure win for a likely one is never Good.
  return top.isSure && grade === 'good' ? 'inaccuracy' : grade;
}

function factBetween(view: View, better: Value, worse: string): { fact?: Fact } {
  const fact: Fact | undefined = better.isSure
    ? { kind: 'wins' }
    : factFor(view, parseAction(better.action), parseAction(worse));
  return fact ? { fact } : {};
}

function judge(top: Value, play: Value, setting: Setting): Grade {
  const loss = lossAgainst(top, play, setting);
  const sure = play.isSure && { isSure: true };
  return { grade: nameFor(loss, top), played: play.action, best: top.action, ...loss, ...sure };
}

/** A legal play with its values as they are graded: the best play's, less what it is charged. */
export interface Option extends Grade {
  readonly points: number;
  readonly chance: number;
}

/** Every legal play, the best first. Pass the `scale` of any grade at this table to save measuring it. */
export function optionsOf(view: View, { plays }: Analysis, scale?: number): Option[] {
  const top = plays[0]!;
  const setting = settingOf(view, scale);
  return plays
    .map((play) => {
      const grade = judge(top, play, setting);
      const points = grade.withinNoise && grade.loss > 0 ? top.points - grade.loss : play.points;
      return { ...grade, points, chance: top.chance - grade.chanceLoss };
    })
    .toSorted((a, b) => severityOf(a) - severityOf(b));
}

/** Grades a legal play against `analyse(view)`. */
export function gradePlay(view: View, analysis: Analysis, played: string): Grade {
  const top = analysis.plays[0]!;
  const own = analysis.plays.find((play) => play.action === played);
  if (!own) throw new RangeError(`"${played}" is not a legal play here`);
  const grade = judge(top, own, settingOf(view));
  if (analysis.plays.length === 1) return { ...grade, grade: 'forced' };
  if (grade.grade !== 'best') return { ...grade, ...factBetween(view, top, played) };
  const nearestSlip = optionsOf(view, analysis).find(isSlip);
  if (!nearestSlip) return grade;
  const { played: over, unit, scale, loss, chanceLoss } = nearestSlip;
  return {
    ...grade,
    merit: { over, unit, scale, loss, chanceLoss, ...factBetween(view, own, over) },
  };
}
