// The match in a room: the dealer's commands, with the clock, the next hand and the tally.

import { currentHand } from '@boneyard/engine';
import { apply } from '../apply.ts';
import { refusalOf, type Command } from '../command.ts';
import { endingOf } from '../match.ts';
import type { Phrase } from './command.ts';
import { start } from './cut.ts';
import { seatClaimants } from './lending.ts';
import { TALK_TIME } from './limits.ts';
import { refuse } from './refusal.ts';
import { withResults } from './results.ts';
import { isConnected, isInPlay, isPlaying, type Outcome, type Person, type Room } from './room.ts';

/** Passes a seat's command to the dealer. */
export function play(room: Room, seat: number | undefined, command: Command): Outcome {
  if (room.phase !== 'match') return refuse('notNow');
  const { match, refusal } = apply(room.match!, seat, command);
  if (!match) return refusal;
  const ending = endingOf(match);
  if (ending) {
    const { winners } = ending;
    const tally = room.tally.map((wins, side) => wins + Number(winners.includes(side)));
    return withResults({ ...room, match, tally, ready: [] });
  }
  if (match.at === room.match!.at) return { ...room, match };
  // A turn's draws share its clock.
  const hasDrawn = currentHand(match.match).steps.at(-1)?.action.kind === 'draw';
  const turnSince = hasDrawn ? room.turnSince : room.time;
  return { ...room, match, turnSince, actedAt: room.time, ready: [] };
}

function withReady(room: Room, { id }: Person): Outcome {
  if (room.ready.includes(id)) return refuse('stale');
  const readySince = room.ready.length > 0 ? room.readySince : room.time;
  return { ...room, ready: [...room.ready, id], readySince };
}

export function askForNextHand(room: Room, person: Person, at: number): Outcome {
  if (!isInPlay(room)) return room.phase === 'match' ? refusalOf('matchOver') : refuse('notNow');
  if (at !== room.match.at) return refuse('stale');
  return currentHand(room.match.match).outcome ? withReady(room, person) : refusalOf('handNotOver');
}

export function askForRematch(room: Room, person: Person): Outcome {
  return room.phase === 'match' && !isInPlay(room) ? withReady(room, person) : refuse('notNow');
}

export function dealNextHand(room: Room): Outcome {
  return isInPlay(room)
    ? play(seatClaimants(room), 0, { type: 'nextHand', at: room.match.at })
    : refuse('notNow');
}

/** A next hand waits for those who are connected. A rematch needs everyone's part, so waits for all. */
export function goOnIfReady(room: Room): Outcome {
  if (room.ready.length === 0) return room;
  const players = room.people.filter(isPlaying);
  const awaited = players.filter(({ id }) => !room.ready.includes(id));
  if (isInPlay(room)) return awaited.some(isConnected) ? room : dealNextHand(room);
  return awaited.length > 0 || players.length === 0 ? room : start(room);
}

export function allowsTalk(room: Room): boolean {
  if (!isInPlay(room)) return true;
  const { table, outcome } = currentHand(room.match.match);
  return table.sides === table.seats || outcome !== undefined;
}

export function say(room: Room, { id }: Person, phrase: Phrase): Outcome {
  if (!allowsTalk(room)) return refuse('noTalk');
  const last = room.talk.find((said) => said.person === id);
  const wait = last ? last.time + TALK_TIME - room.time : 0;
  if (wait > 0) return refuse('tooFast', { wait });
  const said = { number: room.number, time: room.time, person: id, phrase };
  return { ...room, talk: [...room.talk.filter((each) => each !== last), said] };
}
