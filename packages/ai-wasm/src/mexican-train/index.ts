// The entry `@boneyard/ai-wasm/train`: the planner and the coach of Mexican Train.

export { trainOptionsOf, type TrainGrade } from './grade.ts';
export { planTrain } from './players/plan.ts';
export type { TrainReason } from './reasons.ts';
export {
  judgeTrainTurn,
  reviewTrains,
  type AnalysedTrainPlay,
  type TrainReview,
} from './review.ts';
