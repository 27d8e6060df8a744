export { chargesOf, roundAccount, type Account } from './account.ts';
export { addDecisions, shareOf, type Decisions } from './decisions.ts';
export { THEMES, type Fact, type Theme } from './facts.ts';
export { chargeAtRandom, gradePlay, optionsOf } from './grade.ts';
export {
  ANCHOR_RATING,
  evenLevelOf,
  gapFor,
  ratingOf,
  ratingOfLevel,
  type Curve,
  type Rating,
  type TableModel,
} from './rating.ts';
export { remarkOn } from './remark.ts';
export { reviewMatch, type Review, type SeatReview } from './review.ts';
export { isSlip, missesWin, severityOf, shownLoss, totalCharge } from './scale.ts';
export type { Grade, GradeName, Loss } from './scale.ts';
export { describeLoss, explain } from './english.ts';
export { wordGrade, wordLoss, wordNumbers, type Occasion } from './sentences.ts';
export { countsHands, marginIn, pointsIn, sampleHands, scaleOf } from './stakes.ts';
export { studySeat, type Slip, type Study } from './study.ts';
export type { ReviewedPlay } from './plays.ts';
