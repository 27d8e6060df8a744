// Judges a command, and gives the room after it.

import { currentHand } from '@boneyard/engine';
import type { TimedChange, ServerCommand } from './command.ts';
import { awaitedSeats, failCut, seal } from './cut.ts';
import { rulesRefusal } from './lobby.ts';
import { setOpen } from './open-table.ts';
import { connect, disconnect, join, move, passHost, replaceHostWhoLeft } from './people.ts';
import { dealNextHand, goOnIfReady, play } from './play.ts';
import { isRefusal, refuse } from './refusal.ts';
import { applyPersonCommand } from './rights.ts';
import { personIn, personWith, type Outcome, type Room } from './room.ts';
import { comeBack, settleClaims } from './seats.ts';

/** A room from its first command. */
export function openRoom(id: string, { time, command }: TimedChange): Outcome {
  if (command.type !== 'create') return refuse('noRoom');
  const empty: Room = {
    id,
    number: 1,
    time,
    activeAt: time,
    phase: 'lobby',
    phaseNumber: 1,
    setup: command.setup,
    host: 1,
    people: [],
    lastCommands: {},
    departed: [],
    computers: [],
    missing: [],
    unseen: [],
    turnSince: time,
    actedAt: time,
    ready: [],
    readySince: time,
    tally: [],
    lineUp: '',
    talk: [],
  };
  return rulesRefusal(command.setup) ?? join(setOpen(empty, command.isOpen ?? false), command);
}

function carryOutOn(room: Room, command: Extract<ServerCommand, { person: number }>): Outcome {
  const person = personWith(room, command.person);
  if (!person) return refuse('noPerson');
  if (command.type === 'disconnect') return disconnect(room, person, command.server);
  const next = connect(room, person, command.server);
  return person.absence === 'away' ? comeBack(next, person) : next;
}

function carryOut(room: Room, command: ServerCommand): Outcome {
  switch (command.type) {
    case 'create':
      return refuse('stale');
    case 'join':
      return join(room, command);
    case 'move':
      return move(room, command.ticket, command.key);
    case 'seal':
      return seal(room, command.secret, command.builds);
    case 'failCut':
      if (!room.cut) return refuse('notNow');
      return failCut(
        room,
        awaitedSeats(room.cut).map((seat) => personIn(room, seat)!),
      );
    case 'computerActs': {
      const { at, action, bot, build } = command;
      const seat = room.match && currentHand(room.match.match).turn;
      return play(room, seat, { type: 'act', at, action, by: { bot, build } });
    }
    case 'deal':
      return dealNextHand(room);
    case 'passHost':
      return passHost(room);
    case 'resume':
      return room;
    default:
      return carryOutOn(room, command);
  }
}

const NOT_ACTIONS = new Set(['connect', 'disconnect', 'passHost', 'resume']);
/** What may follow from any command, such as a deal once the last who was not ready disconnects. */
const CONSEQUENCES = [settleClaims, goOnIfReady, replaceHostWhoLeft];

/** The room after one more command, or why that is refused. */
export function advance(before: Room, change: TimedChange): Outcome {
  // Servers' clocks differ a little, and a room's time never goes back.
  const time = Math.max(before.time, change.time);
  const activeAt = NOT_ACTIONS.has(change.command.type) ? before.activeAt : time;
  const room = { ...before, number: before.number + 1, time, activeAt };
  return CONSEQUENCES.reduce<Outcome>(
    (next, follow) => (isRefusal(next) ? next : follow(next)),
    change.person === undefined
      ? carryOut(room, change.command)
      : applyPersonCommand(room, change.person, change.after, change.command),
  );
}
