// Who may ask for what, and when.

import type { RoomCommand } from './command.ts';
import { commit, reveal, start } from './cut.ts';
import { place, rename, setComputer, setUp, sit, toLobby } from './lobby.ts';
import { bar, setOpen } from './open-table.ts';
import { dismiss, offerMove } from './people.ts';
import { askForNextHand, askForRematch, play, say } from './play.ts';
import { refuse, type RoomRefusal } from './refusal.ts';
import { withoutSeenResult } from './results.ts';
import {
  isInPlay,
  isPlaying,
  isWatcher,
  personWith,
  type Outcome,
  type Person,
  type Room,
} from './room.ts';
import { admit, claim, comeBack, deny, giveSeat, leave, withdraw } from './seats.ts';

type Need = 'host' | 'lobby' | 'seat';

const NEEDS: Record<RoomCommand['type'], readonly Need[]> = {
  rename: ['lobby'],
  sit: ['lobby'],
  setUp: ['host', 'lobby'],
  setOpen: ['host', 'lobby'],
  place: ['host', 'lobby'],
  setComputer: ['host', 'lobby'],
  start: ['host', 'lobby'],
  remove: ['host'],
  toLobby: ['host'],
  commit: ['seat'],
  reveal: ['seat'],
  act: ['seat'],
  nextHand: ['seat'],
  giveUp: ['seat'],
  hint: ['seat'],
  takeBack: ['seat'],
  giveSeat: ['seat'],
  admit: ['seat'],
  deny: ['seat'],
  rematch: ['seat'],
  say: ['seat'],
  leave: [],
  comeBack: [],
  claim: [],
  withdraw: [],
  offerMove: [],
};

function rightsRefusal(room: Room, person: Person, command: RoomCommand): RoomRefusal | undefined {
  const needs = NEEDS[command.type];
  if (needs.includes('host') && room.host !== person.id) return refuse('notHost');
  if (needs.includes('lobby') && room.phase !== 'lobby') return refuse('notNow');
  return needs.includes('seat') && !isPlaying(person) ? refuse('noSeat') : undefined;
}

function carryOutOn(
  room: Room,
  person: Person,
  command: Extract<RoomCommand, { person: number }>,
): Outcome {
  const other = personWith(room, command.person);
  if (!other) return refuse('noPerson');
  switch (command.type) {
    case 'place':
      return place(room, other, command.seat);
    case 'remove':
      if (room.phase !== 'lobby' && !isWatcher(other)) return refuse('notNow');
      return dismiss(bar(room, other), other, 'removed');
    case 'giveSeat':
      return giveSeat(room, other);
    case 'admit':
      return admit(room, person, other);
    case 'deny':
      return deny(room, other);
  }
}

function carryOut(room: Room, person: Person, command: RoomCommand): Outcome {
  switch (command.type) {
    case 'rename':
      return rename(room, person, command.name);
    case 'sit':
      return sit(room, person, command.seat);
    case 'setUp':
      return setUp(room, command.setup);
    case 'setOpen':
      return setOpen(room, command.isOpen);
    case 'setComputer':
      return setComputer(room, command.seat, command.level);
    case 'start':
      return start(room);
    case 'toLobby':
      return room.phase === 'match' && !isInPlay(room) ? toLobby(room) : refuse('notNow');
    case 'commit':
      return commit(room, person.seat!, command.hash);
    case 'reveal':
      return reveal(room, person.seat!, command.part);
    case 'act':
    case 'giveUp':
    case 'hint':
    case 'takeBack':
      return play(room, person.seat, command);
    case 'nextHand':
      return askForNextHand(room, person, command.at);
    case 'rematch':
      return askForRematch(room, person);
    case 'say':
      return say(room, person, command.phrase);
    case 'leave':
      return leave(room, person);
    case 'comeBack':
      return comeBack(room, person);
    case 'claim':
      return claim(room, person, command.seat);
    case 'withdraw':
      return withdraw(room, person);
    case 'offerMove':
      return offerMove(room, person, command.hash);
    default:
      return carryOutOn(room, person, command);
  }
}

/**
 * A command answers the view numbered `after`. One from before this phase is late, and one from
 * before the person's own last command is a repeat, so no command is carried out twice.
 */
export function applyPersonCommand(
  room: Room,
  id: number,
  after: number,
  command: RoomCommand,
): Outcome {
  const person = personWith(room, id);
  if (!person) return refuse('noPerson');
  const earliest = Math.max(room.phaseNumber, room.lastCommands[id] ?? 0);
  if (after < earliest || after >= room.number) return refuse('stale');
  const noted = { ...room, lastCommands: { ...room.lastCommands, [id]: room.number } };
  return (
    rightsRefusal(room, person, command) ??
    carryOut(withoutSeenResult(noted, person.key, after), person, command)
  );
}
