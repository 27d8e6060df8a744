import { formatAction, seatsOf, type Match } from '@boneyard/engine';
import {
  actOnTrains,
  startTrainHand,
  TRAIN_GAME,
  type TrainHand,
  type TrainView,
} from '@boneyard/engine/train';
import type { OnProgress } from '../audit.ts';
import type { Place } from '../coach/plays.ts';
import { accuracyOf } from '../coach/scale.ts';
import { analyseTrains, type TrainAnalysis } from './analysis.ts';
import { gradeTrainPlay, type TrainGrade } from './grade.ts';

export interface AnalysedTrainPlay extends TrainGrade {
  readonly view: TrainView;
  readonly analysis: TrainAnalysis;
}

export interface TrainReview {
  /** Each action that was one of several. */
  readonly plays: readonly (AnalysedTrainPlay & Place)[];
  /** Each seat's, from 0 to 100, unless it had no choice. */
  readonly accuracies: readonly (number | undefined)[];
}

async function judgeTrainPlay(view: TrainView, played: string): Promise<AnalysedTrainPlay> {
  const analysis = await analyseTrains(view);
  return { ...gradeTrainPlay(view, analysis, played), view, analysis };
}

/** The choice most worth a word among those of one turn: the costliest, or else the last that mattered. */
export async function judgeTrainTurn(
  choices: readonly { view: TrainView; played: string }[],
): Promise<AnalysedTrainPlay> {
  const plays = await Promise.all(choices.map(({ view, played }) => judgeTrainPlay(view, played)));
  const costliest = plays.reduce((worst, play) => (play.loss >= worst.loss ? play : worst));
  return costliest.loss > 0 ? costliest : (plays.findLast(({ reason }) => reason) ?? costliest);
}

/** Grades every choice, each from the view of the seat that made it. */
export async function reviewTrains(
  match: Match<TrainHand>,
  onProgress?: OnProgress,
): Promise<TrainReview> {
  const plays: (AnalysedTrainPlay & Place)[] = [];
  for (const hand of match.hands) {
    let before = startTrainHand(hand);
    for (const [index, { seat, action }] of hand.steps.entries()) {
      const view = TRAIN_GAME.viewOf(before);
      const place = { hand: hand.number, action: index + 1, seat };
      if (view.legal.length > 1)
        plays.push({ ...place, ...(await judgeTrainPlay(view, formatAction(action))) });
      before = actOnTrains(before, action);
    }
    await onProgress?.(hand.number);
  }
  const choices = plays.length / match.table.seats;
  const accuracies = seatsOf(match.table).map((seat) =>
    accuracyOf(
      plays.filter((play) => play.seat === seat),
      choices,
    ),
  );
  return { plays, accuracies };
}
