import type { Projection } from '@boneyard/dealer';
import { isPlay, tableOf, type TrainTable } from '@boneyard/engine';
import { replayTrains, type Board, type TrainHand, type TrainTurn } from '@boneyard/engine/train';
import type { SeatTurn } from '../../../board/seat-turns.ts';
import { situationOf, type Situation } from '../situation.ts';

export interface TrainSituation extends Situation {
  readonly game: TrainTable;
  readonly steps: TrainHand['steps'];
  readonly board: Board;
  /** Each step, with the board just before it. */
  readonly replay: readonly TrainTurn[];
}

export interface TrainProps {
  readonly situation: TrainSituation;
}

/** A turn is all that a seat does before the next one acts. */
function turnsOf(steps: Situation['steps']): SeatTurn[] {
  const starts = steps.flatMap(({ seat }, index) => (steps[index - 1]?.seat === seat ? [] : index));
  return starts.map((start, index) => {
    const actions = steps.slice(start, starts[index + 1]).map(({ action }) => action);
    const ending = actions.findLast(({ kind }) => kind !== 'draw');
    return {
      seat: steps[start]!.seat,
      drawn: actions.filter(({ kind }) => kind === 'draw').length,
      earlier: actions.filter(isPlay).flatMap((play) => (play === ending ? [] : play.tile)),
      ending,
      open: [],
      events: [],
    };
  });
}

export function trainSituationOf(projection: Projection): TrainSituation {
  const { number, opener, turn, steps } = projection.hand;
  const actions = steps.map(({ action }) => action);
  const { board, turns: replay } = replayTrains(tableOf(projection) as TrainTable, {
    hand: number,
    opener,
    turn,
    actions,
  });
  return { ...situationOf(projection, turnsOf), board, replay } as TrainSituation;
}
