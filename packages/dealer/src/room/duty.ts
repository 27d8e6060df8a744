// What a room is waiting for a server to do, and from when.

import { currentHand, gameOf } from '@boneyard/engine';
import { shareOfPause } from '../pace.ts';
import type { Computer } from '../terms.ts';
import { AWAY_TIME, CUT_TIME, NEXT_HAND_TIME, ROOM_LIFE } from './limits.ts';
import { heirOf } from './people.ts';
import { isConnected, isInPlay, personWith, standInFor, type Room } from './room.ts';

export type Duty = { readonly due: number } & (
  | { readonly type: 'seal' | 'failCut' | 'deal' | 'passHost' }
  | { readonly type: 'computerActs'; readonly computer: Computer }
);

/** When the cut fails, the next hand is dealt anyway, or the clock of a person's turn runs out. */
export function deadlineOf(room: Room): number | undefined {
  if (room.cut) return room.cut.since + CUT_TIME;
  if (!isInPlay(room)) return undefined;
  const { outcome, turn } = currentHand(room.match.match);
  if (outcome) return room.ready.length > 0 ? room.readySince + NEXT_HAND_TIME : undefined;
  const { clock } = room.setup;
  if (!clock || room.match.seats[turn]!.computer || !room.people.some(isConnected))
    return undefined;
  return room.turnSince + clock * 1000;
}

function matchDuty(room: Room, pause: number): Duty | undefined {
  const due = deadlineOf(room);
  if (room.phase === 'cut')
    return due ? { type: 'failCut', due } : { type: 'seal', due: room.time };
  if (!isInPlay(room)) return undefined;
  const hand = currentHand(room.match.match);
  const { outcome, turn, steps, held } = hand;
  if (outcome) return due ? { type: 'deal', due } : undefined;
  const { computer } = room.match.seats[turn]!;
  const paced =
    room.actedAt +
    pause *
      shareOfPause({
        turn,
        steps,
        sizes: held.map(({ length }) => length),
        isSpent: gameOf(hand.table).isSpent?.(hand),
      });
  if (computer) return { type: 'computerActs', computer, due: paced };
  return due
    ? { type: 'computerActs', computer: standInFor(room, turn), due: Math.max(due, paced) }
    : undefined;
}

function hostDuty(room: Room): Duty | undefined {
  const host = personWith(room, room.host);
  if (!host || isConnected(host) || !heirOf(room)) return undefined;
  return { type: 'passHost', due: host.seenAt + AWAY_TIME };
}

/** The duty that is due first. A computer leaves `pause` after the action before its own. */
export function dutyOf(room: Room, pause: number): Duty | undefined {
  const inMatch = matchDuty(room, pause);
  const toHost = hostDuty(room);
  return toHost && (!inMatch || toHost.due < inMatch.due) ? toHost : inMatch;
}

export function expiryOf(room: Room): number {
  return room.activeAt + ROOM_LIFE;
}
