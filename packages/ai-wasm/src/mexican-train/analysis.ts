import { TRAIN_GAME, type TrainView } from '@boneyard/engine/train';
import { InputError } from '@boneyard/engine';
import type { PlayValue } from '../analysis.ts';
import { CURRENT_FILES } from '../assets.ts';
import { trainInputOf } from './input.ts';
import { actionOf, withCandidates } from './players/core.ts';

const SECOND_LOOK_DEALS = 400;

export interface TrainAnalysis {
  /** Hard's play. */
  readonly best: string;
  /** Every legal action, Hard's first. Its `points` are the others' mean cost, less the seat's. */
  readonly plays: readonly Pick<PlayValue, 'action' | 'points' | 'pointsError'>[];
}

/** Hard's search, then fresh deals for every action, since the search stops as soon as it can choose. */
export async function analyseTrains(request: TrainView): Promise<TrainAnalysis> {
  const input = trainInputOf(TRAIN_GAME.parseView(request));
  if (!input.options.some(({ play }) => play)) throw new InputError('the seat has no tile to play');
  return withCandidates(input, CURRENT_FILES, (core, count) => {
    const best = core.search();
    core.takeSecondLook(best, SECOND_LOOK_DEALS);
    const plays = Array.from({ length: count }, (_, index) => ({
      action: actionOf(core, input, index),
      points: core.valueOf(index),
      pointsError: core.errorOf(index, best),
    }));
    return { best: plays[best]!.action, plays: [plays[best]!, ...plays.toSpliced(best, 1)] };
  });
}
