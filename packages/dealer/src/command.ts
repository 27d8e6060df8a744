import * as v from 'valibot';
import { computerSchema } from './terms.ts';

/** The `at` of the projection that a command answers, so that a late or repeated one does no harm. */
const at = v.pipe(v.number(), v.integer(), v.minValue(0));

export const commandSchema = v.variant('type', [
  // `by` is the computer that chose the action. Whoever takes commands from outside must drop it.
  v.object({ type: v.literal('act'), at, action: v.string(), by: v.optional(computerSchema) }),
  v.object({ type: v.literal('nextHand'), at }),
  v.object({ type: v.literal('takeBack'), at }),
  // Notes that a hint was shown.
  v.object({ type: v.literal('hint') }),
  v.object({ type: v.literal('giveUp') }),
  v.object({ type: v.literal('handOver'), computer: computerSchema }),
  v.object({ type: v.literal('takeSeat'), name: v.optional(v.string()) }),
]);
export type Command = v.InferOutput<typeof commandSchema>;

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
