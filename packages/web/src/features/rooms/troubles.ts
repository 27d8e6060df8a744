import type { Trouble } from '@boneyard/client';
import { MAX_NAME } from '@boneyard/dealer/room';
import { plural, t } from '@lingui/core/macro';

const TEXTS: Record<Trouble['code'], (wait: number) => string> = {
  unreachable: () => t`The server cannot be reached. Check your connection, then try again.`,
  noServer: () =>
    t`This site has no server for rooms. Whoever runs it can serve it with “npm start”, or build it with the address of such a server. You can still share one device.`,
  badLink: () => t`This link is not whole. Ask for it again, and copy all of it.`,
  cannotStore: () =>
    t`This browser’s storage is full or switched off, so it cannot keep the notes that check the match. Free some space or allow storage, then try again.`,
  oldPage: () => t`This page is older than the server. Reload it: nothing will be lost.`,
  oldServer: () => t`The server is older than this page. Whoever runs it needs to update it.`,
  origin: () => t`The server does not admit this site. Whoever runs it can allow that.`,
  malformed: () => t`This page and the server did not understand each other. Reload the page.`,
  tooFast: (wait) => {
    const seconds = Math.ceil(wait / 1000);
    return t`Not so fast. Try again in ${plural(seconds, { one: '# second', other: '# seconds' })}.`;
  },
  tooManyRooms: (wait) => {
    const minutes = Math.ceil(wait / 60_000);
    return t`Too many rooms have been made from your network. Try again in ${plural(minutes, { one: '# minute', other: '# minutes' })}.`;
  },
  unavailable: () => t`The server cannot reach its rooms just now. Try again shortly.`,
  unreadable: () => t`The server cannot read this room. Tell whoever runs it, or make a new room.`,
  noRoom: () => t`There is no such room. A room is deleted 30 days after its last action.`,
  noCode: () => t`No room has that code. A code lasts until the match starts, or for an hour.`,
  tooManyCodes: (wait) => {
    const minutes = Math.ceil(wait / 60_000);
    return t`Too many wrong codes. Try again in ${plural(minutes, { one: '# minute', other: '# minutes' })}.`;
  },
  notOpen: () => t`That table is no longer open.`,
  noOpenTables: () => t`This server has no open tables.`,
  full: () => t`The room is full. Try again when someone has left.`,
  tooManyTabs: () => t`You have this room open in too many tabs. Close one, then try again.`,
  wrongSecret: () => t`The room does not know this device.`,
  notEntered: () => t`You are not connected to the room yet. Try again.`,
  left: () => t`You have left this room.`,
  removed: () => t`The host has removed you from this room.`,
  moved: () => t`This seat has moved to another device.`,
  replaced: () => t`The others have let someone else take this seat.`,
  lapsed: () =>
    t`This link has been used, or is over ten minutes old. Make a new one on the other device.`,
  nameTooLong: () => t`A name has at most ${MAX_NAME} characters.`,
  nameNotText: () => t`A name is plain text that can be seen, with no tags or control characters.`,
  badRules: () => t`Those rules cannot be played together.`,
  stale: () => t`The room has moved on since. Try again.`,
  notHost: () => t`Only the host can do that.`,
  noSeat: () => t`Only someone in a seat can do that.`,
  notNow: () => t`That cannot be done just now.`,
  noPerson: () => t`That person is no longer in the room.`,
  seatTaken: () => t`That seat is not free.`,
  nobodySeated: () => t`A match needs a person in a seat.`,
  notAway: () => t`That person has not been away for two minutes.`,
  wrongPart: () => t`The server refused your part of the cut.`,
  noTalk: () => t`Partners may not talk during a hand.`,
  matchOver: () => t`The match is over.`,
  handOver: () => t`The hand is over.`,
  handNotOver: () => t`The hand is not over.`,
  outOfTurn: () => t`It is not your turn.`,
  computersSeat: () => t`The computer holds your seat just now.`,
  illegal: () => t`The rules do not allow that.`,
  noHelp: () => t`There are no hints or take-backs among friends.`,
  nothingToTakeBack: () => t`There is nothing to take back.`,
};

/** A newer server may give a reason that this page does not know. */
export function troubleText({ code, wait = 1000 }: Trouble): string {
  return Object.hasOwn(TEXTS, code) ? TEXTS[code](wait) : TEXTS.notNow(wait);
}
