import type { RefusalCode } from '../command.ts';
import { MAX_NAME } from './limits.ts';

const MESSAGES = {
  oldPage: 'this page is older than the server: reload it',
  oldServer: 'the server is older than this page',
  origin: 'this server does not admit pages from that site',
  malformed: 'the message is not one that this server knows',
  tooFast: 'too many commands: wait and try again',
  tooManyRooms: 'too many new rooms from this address: wait and try again',
  unavailable: 'the store of rooms cannot be reached: try again shortly',
  unreadable: 'this server cannot read what is stored of the room',
  noRoom: 'there is no such room, or it has expired',
  noCode: 'no room has that code: a code lapses at the start, or after an hour',
  tooManyCodes: 'too many wrong codes from this address: wait and try again',
  notOpen: 'that table is no longer open',
  noOpenTables: 'this server has no open tables',
  full: 'the room is full',
  tooManyTabs: 'this person has the room open in too many tabs',
  wrongSecret: 'nobody in this room has that secret',
  notEntered: 'enter a room first',
  left: 'you have left this room',
  removed: 'the host has removed you from this room',
  moved: 'this seat has moved to another device',
  replaced: 'the others have let someone else take this seat',
  lapsed: 'that link to a seat has been used, or is over ten minutes old',
  nameTooLong: `a name has at most ${MAX_NAME} characters`,
  nameNotText: 'a name is visible text, with no markup or control characters',
  badRules: 'those rules are not allowed',
  stale: 'the room has moved on since',
  notHost: 'only the host can do that',
  noSeat: 'only someone in a seat can do that',
  notNow: 'that cannot be done at this stage',
  noPerson: 'there is no such person in the room',
  seatTaken: 'that seat is not free',
  nobodySeated: 'a match needs a person in a seat',
  notAway: 'that person has not been away for two minutes',
  wrongPart: 'the part does not match its hash',
  noTalk: 'partners may not talk during a hand',
};

export type RoomRefusalCode = keyof typeof MESSAGES | RefusalCode;

/** Why a request changed nothing. A page words the code, and the message is for a programmer. */
export interface RoomRefusal {
  readonly code: RoomRefusalCode;
  readonly message: string;
  /** Milliseconds until the same request may succeed. */
  readonly wait?: number;
}

export function refuse(
  code: keyof typeof MESSAGES,
  details?: Partial<Omit<RoomRefusal, 'code'>>,
): RoomRefusal {
  return { code, message: MESSAGES[code], ...details };
}

export function isRefusal(value: object): value is RoomRefusal {
  return 'code' in value;
}
