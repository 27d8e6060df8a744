import type { Computer } from './terms.ts';

/** `at` is that of the projection that a command answers, so that a late or repeated one does no harm. */
export type Command =
  // `by` is the computer that chose the action. Whoever takes commands from outside must drop it.
  | { type: 'act'; at: number; action: string; by?: Computer }
  | { type: 'nextHand'; at: number }
  | { type: 'takeBack'; at: number }
  // Notes that a hint was shown.
  | { type: 'hint' }
  | { type: 'giveUp' }
  | { type: 'giveSeat'; computer: Computer }
  // With a name it is a newcomer who takes the seat, and without one its own person.
  | { type: 'takeSeat'; name?: string };

const MESSAGES = {
  noSeat: 'only someone in a seat can do that',
  stale: 'the match has moved on since',
  matchOver: 'the match is over',
  handOver: 'the hand is over',
  handNotOver: 'the hand is not over',
  outOfTurn: "it is another seat's turn",
  computersSeat: 'a computer holds this seat',
  illegal: 'the rules do not allow that',
  noHelp: 'this match has no hints or take-backs',
  nothingToTakeBack: 'this seat has not played in this hand',
};

export type RefusalCode = keyof typeof MESSAGES;

/** Why a command changed nothing. A page words the code, and the message is for a log. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
}

export function refusalOf(code: RefusalCode, message: string = MESSAGES[code]): Refusal {
  return { code, message };
}
