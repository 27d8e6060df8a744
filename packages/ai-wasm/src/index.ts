export { analyse, SECOND_LOOK, type Analysis } from './analysis.ts';
export { beliefsOf, type Beliefs } from './beliefs.ts';
export { BUILDS, GAME_BUILDS, isLevel, LEVELS, type Level } from './levels.ts';
export { chooseAction } from './choose.ts';
export { ALL_BUILDS, chooseActionAs, findBuild } from './builds/builds.ts';
export { verifyRecord, type OnProgress, type SeatAudit, type Verdict } from './audit.ts';
export * from './coach/index.ts';
export { playOut } from './self-play.ts';
