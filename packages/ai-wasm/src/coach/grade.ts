import { knowledgeOf, parseAction, type View } from '@boneyard/engine';
import type { Analysis, PlayValue } from '../analysis.ts';
import type { Fact } from './facts.ts';
import { factFor } from './finders.ts';
import {
  gradeFor,
  isSlip,
  severityOf,
  totalCharge,
  UNCONFIRMED_AT_MOST,
  type Grade,
  type GradeName,
  type Loss,
  type Merit,
} from './scale.ts';
import { countsHands, scaleOf } from './stakes.ts';

/** At Draw, a side this close to the target can end the match with this hand. */
const WITHIN_REACH = 25;
const STANDARD_ERRORS = 2;
/** A point is worth up to about twice the usual chances in a level match, and this is twice that. */
const FAR_MORE = 4;

/** What all the grades of one view share. */
type Setting = Required<Pick<Loss, 'scale' | 'unit'>>;

function settingOf(view: View, knownScale?: number): Setting {
  const { table, scores } = knowledgeOf(view);
  const scale = knownScale ?? scaleOf(table);
  const reach = Math.ceil(WITHIN_REACH * scale) + (view.extra ?? 0);
  if (view.target - Math.max(...scores) <= reach) return { scale, unit: 'chance' };
  return { scale, unit: countsHands(table) ? 'hands' : 'points' };
}

/** Where points hide what a play does to the match, or show a loss that it does not, the match counts. */
function disagree(loss: Loss): boolean {
  const inChances = severityOf({ ...loss, unit: 'chance' });
  const inPoints = severityOf({ ...loss, unit: 'points' });
  return inChances === 0 ? inPoints > 0 : inChances > FAR_MORE * inPoints;
}

function lossAgainst(
  top: PlayValue,
  own: PlayValue,
  setting: Setting,
): Loss & Pick<Grade, 'withinNoise'> {
  const { scale } = setting;
  if (own.sure) return { unit: 'chance', scale, loss: 0, chanceLoss: 0, withinNoise: false };
  const loss = Math.max(top.points - own.points, 0);
  const chanceLoss = Math.max(top.chance - own.chance, 0);
  const unit = top.sure || disagree({ ...setting, loss, chanceLoss }) ? 'chance' : setting.unit;
  const [gap, error] = unit === 'chance' ? [chanceLoss, own.chanceError] : [loss, own.pointsError];
  if (top.sure || gap === 0 || gap > STANDARD_ERRORS * error) {
    return { unit, scale, loss, chanceLoss, withinNoise: false };
  }
  // A gap that the search cannot confirm is shown as a Good play's at most. The grade then follows
  // from the loss alone, and a larger loss never has a better grade.
  const shown = Math.min(UNCONFIRMED_AT_MOST / severityOf({ unit, scale, loss, chanceLoss }), 1);
  return {
    unit,
    scale,
    loss: shown * loss,
    chanceLoss: shown * chanceLoss,
    shown,
    withinNoise: true,
  };
}

function nameFor(loss: Loss, top: PlayValue): GradeName {
  if (severityOf(loss) === 0) return 'best';
  const grade = gradeFor(loss);
  // Trading a sure win for a likely one is never Good.
  return top.sure && grade === 'good' ? 'inaccuracy' : grade;
}

function factBetween(view: View, better: PlayValue, worse: string): { fact?: Fact } {
  const fact: Fact | undefined = better.sure
    ? { kind: 'wins' }
    : factFor(view, parseAction(better.action), parseAction(worse));
  return fact ? { fact } : {};
}

function judge(top: PlayValue, play: PlayValue, setting: Setting): Grade {
  const loss = lossAgainst(top, play, setting);
  const sure = play.sure && { sure: true };
  return { grade: nameFor(loss, top), played: play.action, best: top.action, ...loss, ...sure };
}

/** A legal play with its values as they are graded: the best play's, less the loss that is shown. */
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
      const missed = top.sure && !play.sure && factBetween(view, top, play.action);
      return { ...grade, ...missed, points, chance: top.chance - grade.chanceLoss };
    })
    .toSorted((a, b) => severityOf(a) - severityOf(b));
}

/** What a play picked at random would be charged: how much there was to lose. */
export function chargeAtRandom(view: View, analysis: Analysis): number {
  return totalCharge(optionsOf(view, analysis)) / analysis.plays.length;
}

/** Against the nearest slip, or where there is none, the worst play that a fact speaks against. */
function meritOf(view: View, analysis: Analysis, own: PlayValue): Merit | undefined {
  const against = ({ played: over, unit, scale, loss, chanceLoss }: Option): Merit => ({
    over,
    unit,
    scale,
    loss,
    chanceLoss,
    ...factBetween(view, own, over),
  });
  const options = optionsOf(view, analysis);
  const nearestSlip = options.find(isSlip);
  if (nearestSlip) return against(nearestSlip);
  for (const option of options.filter(({ played }) => played !== own.action).toReversed()) {
    const merit = against(option);
    if (merit.fact) return { ...merit, isSlight: true };
  }
  return undefined;
}

/** Grades a legal play against `analyse(view)`. */
export function gradePlay(view: View, analysis: Analysis, played: string): Grade {
  const top = analysis.plays[0]!;
  const own = analysis.plays.find((play) => play.action === played);
  if (!own) throw new RangeError(`"${played}" is not a legal play here`);
  const grade = judge(top, own, settingOf(view));
  if (analysis.plays.length === 1) return { ...grade, grade: 'forced' };
  if (grade.grade !== 'best') return { ...grade, ...factBetween(view, top, played) };
  const merit = meritOf(view, analysis, own);
  return merit ? { ...grade, merit } : grade;
}
