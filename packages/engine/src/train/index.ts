// The entry `@boneyard/engine/train`: what only Mexican Train's own board and players need.

export { parseTrainAction, trainOf } from './action.ts';
export type { TrainAction, TrainName, TrainPlay } from './action.ts';
export {
  actionsOn,
  advance,
  endTurn,
  engineOf,
  isFirstRound,
  playsFor,
  trainsOpenTo,
} from './board.ts';
export type { Board, Train } from './board.ts';
export { TRAIN_GAME } from './game.ts';
export { actOnTrains, costOf, legalTrainActions, startTrainHand, type TrainHand } from './hand.ts';
export { replayTrains, trainTableOf, type TrainTurn, type TrainView } from './view.ts';
