// What each request does, once its form has been checked.

import { isLevel, LEVELS } from '@boneyard/ai-wasm/levels';
import {
  holderOf,
  isRefusal,
  openRoom,
  previewOf,
  refuse,
  summaryFor,
} from '@boneyard/dealer/room';
import type {
  RequestName,
  RequestOf,
  Results,
  RoomCommand,
  RoomRefusal,
} from '@boneyard/dealer/room';
import { hash } from '@boneyard/engine';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import { tagOf, type Log } from '../log.ts';
import { overLimit } from './limits.ts';
import type { LiveRoom } from './live-room.ts';
import type { Rooms } from './rooms.ts';
import type { Proposal } from './stored-room.ts';
import type { Viewer } from './viewers.ts';

export interface Services {
  readonly rooms: Rooms;
  readonly newRooms: RateLimiterAbstract;
  readonly log: Log;
}

export interface Session extends Services {
  readonly viewer: Viewer;
  readonly address: string;
  /** The room that it entered, and the hash of the secret that it entered with. */
  place?: { readonly id: string; readonly live: LiveRoom; readonly key: string };
}

type Handlers = {
  [Name in RequestName]: (
    session: Session,
    request: RequestOf<Name>,
  ) => Promise<Results[Name] | RoomRefusal>;
};

function levelRefusal(level: string | undefined): RoomRefusal | undefined {
  if (level === undefined || isLevel(level)) return undefined;
  return refuse('malformed', { message: `level: choose ${LEVELS.join(', ')}` });
}

function levelIn(command: RoomCommand): string | undefined {
  if (command.type === 'setUp') return command.setup.level;
  return command.type === 'setComputer' ? command.level : undefined;
}

/** Gives a key its place in a room. A repeat finds that done, and succeeds too. */
async function admitKey(live: LiveRoom, key: string, proposal: Proposal): Promise<object> {
  const outcome = await live.append(proposal);
  if (!isRefusal(outcome)) return {};
  const room = await live.read();
  const holder = isRefusal(room) ? room : holderOf(room, key);
  if (!isRefusal(holder)) return {};
  return holder.code === 'wrongSecret' ? outcome : holder;
}

export const HANDLERS: Handlers = {
  async create({ rooms, newRooms, address, log }, { secret, name, setup }) {
    // The id follows from the secret, so that a repeated request makes no second room.
    const id = hash(`room ${secret}`).slice(0, 32);
    const command = { type: 'create', key: hash(secret), name, setup } as const;
    // Tried first, so that a mistake does not count against the limit.
    const trial = levelRefusal(setup.level) ?? openRoom(id, { time: 0, command });
    if (isRefusal(trial)) return trial;
    const room = await rooms.hold(id).create(command, async () => {
      const over = await overLimit(newRooms, address);
      return over && refuse('tooManyRooms', { wait: over.msBeforeNext });
    });
    if (isRefusal(room)) return room;
    log.info({ room: tagOf(id), table: setup.table }, 'room created');
    return { room: id };
  },

  async peek({ rooms }, request) {
    const room = await rooms.hold(request.room).read();
    return isRefusal(room) ? room : { preview: previewOf(room) };
  },

  join({ rooms }, { room, secret, name }) {
    const key = hash(secret);
    return admitKey(rooms.hold(room), key, () => ({ command: { type: 'join', key, name } }));
  },

  move({ rooms }, { room, secret, newSecret }) {
    const key = hash(newSecret);
    return admitKey(rooms.hold(room), key, (latest) => {
      const person = holderOf(latest, hash(secret));
      return isRefusal(person) ? person : { command: { type: 'move', person: person.id, key } };
    });
  },

  async enter(session, { room, secret }) {
    session.place?.live.exit(session.viewer);
    const place = { id: room, live: session.rooms.hold(room), key: hash(secret) };
    session.place = place;
    const refusal = await place.live.enter(session.viewer, place.key);
    if (refusal && session.place === place) session.place = undefined;
    return refusal ?? {};
  },

  async command({ rooms, place }, { after, command }) {
    if (!place) return refuse('notEntered');
    const outcome =
      levelRefusal(levelIn(command)) ??
      (await rooms.hold(place.id).append((room) => {
        const person = holderOf(room, place.key);
        return isRefusal(person) ? person : { person: person.id, after, command };
      }));
    return isRefusal(outcome) ? outcome : { number: outcome.number };
  },

  async leave({ rooms }, { room, secret }) {
    const outcome = await rooms.hold(room).append((latest) => {
      const person = holderOf(latest, hash(secret));
      if (isRefusal(person)) return person;
      return { person: person.id, after: latest.number, command: { type: 'leave' } };
    });
    return isRefusal(outcome) ? outcome : {};
  },

  async list({ rooms }, request) {
    const answers = request.rooms.map(async ({ room: id, secret }) => {
      const room = await rooms
        .hold(id)
        .read()
        .catch((error) => rooms.refusalFor(error));
      if (isRefusal(room)) return { refusal: room };
      const person = holderOf(room, hash(secret));
      return isRefusal(person) ? { refusal: person } : { summary: summaryFor(room, person) };
    });
    return { rooms: await Promise.all(answers) };
  },
};
