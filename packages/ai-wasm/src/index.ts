export {
  analyse,
  chanceBeforeDeal,
  type Analysis,
  type PlayValue,
  type Standing,
} from './analysis.ts';
export { BUILDS, isLevel, LEVELS, type Level } from './levels.ts';
export { chooseAction } from './players/choose.ts';
export { BuildUnavailable } from './assets.ts';
export { chooseActionAs, findBuild, listBuilds, type Build } from './builds/builds.ts';
export { verifyRecord, type OnProgress, type SeatAudit, type Verdict } from './audit.ts';
export type { Fact } from './coach/facts.ts';
export {
  accuracyOf,
  gradePlay,
  GRADES,
  isSlip,
  severityOf,
  type Grade,
  type GradeName,
} from './coach/grade.ts';
export {
  accuracyIn,
  reviewMatch,
  type Account,
  type Review,
  type ReviewedPlay,
  type SeatReview,
} from './coach/review.ts';
export { describeLoss, explain } from './coach/sentences.ts';
export { playOut } from './self-play.ts';
