export { apply, type Applied } from './apply.ts';
export type { Command, Refusal, RefusalCode } from './command.ts';
export { lineOf, ownersOf, seatViewOf, stepsOf } from './derive.ts';
export { endingOf, openMatch, winnersOf, type DealtMatch, type Ending } from './match.ts';
export { project } from './project.ts';
export type { Projection, ShownHand, ShownStep } from './project.ts';
export { restoreMatch, savedMatchSchema, saveMatch, type SavedMatch } from './saved.ts';
export { allowsHelp, computerSchema, isPublic, termsSchema } from './terms.ts';
export type { Arranged, Computer, Mode, Seat, Terms } from './terms.ts';
