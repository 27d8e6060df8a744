export { apply, type Applied } from './apply.ts';
export { commandSchema, type Command, type Refusal, type RefusalCode } from './command.ts';
export { lineOf, seatViewOf, stepsOf } from './derive.ts';
export { openMatch, resultOf, type DealtMatch, type Result } from './match.ts';
export { project, recordOfMatch } from './project.ts';
export type { Projection, ShownHand, ShownStep } from './project.ts';
export { restoreMatch, savedMatchSchema, saveMatch, type SavedMatch } from './saved.ts';
export {
  allowsHelp,
  computerSchema,
  isPublic,
  modeSchema,
  seatSchema,
  termsSchema,
} from './terms.ts';
export type { Arranged, Computer, Mode, Seat, Terms } from './terms.ts';
