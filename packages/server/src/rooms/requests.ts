// What each request does, once its form has been checked.

import { isLevel, LEVELS } from '@boneyard/ai-wasm/levels';
import {
  holderOf,
  isBarred,
  isListed,
  isRefusal,
  nameRefusal,
  openTableOf,
  previewOf,
  refuse,
  resultFor,
  rulesRefusal,
  summaryFor,
} from '@boneyard/dealer/room';
import type {
  RequestName,
  RequestOf,
  Results,
  Room,
  RoomCommand,
  RoomRefusal,
  Setup,
} from '@boneyard/dealer/room';
import { hash, InputError } from '@boneyard/engine';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Computers } from '../computers.ts';
import { tagOf, type Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { Directory } from './directory.ts';
import { overLimit } from './limits.ts';
import type { LiveRoom } from './live-room.ts';
import type { Rooms } from './rooms.ts';
import type { Proposal } from './stored-room.ts';
import type { Viewer } from './viewers.ts';

export interface Services {
  readonly rooms: Rooms;
  readonly directory: Directory;
  readonly hasOpenTables: boolean;
  readonly metrics: Metrics;
  readonly computers: Computers;
  readonly newRooms: RateLimiterAbstract;
  /** Counts what a room is asked beside plays. */
  readonly changes: RateLimiterAbstract;
  readonly log: Log;
}

export interface Session extends Services {
  readonly viewer: Viewer;
  readonly addressKey: string;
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

async function setupRefusal(
  { computers }: Services,
  setup: Setup,
): Promise<RoomRefusal | undefined> {
  const refusal = levelRefusal(setup.level) ?? rulesRefusal(setup);
  if (refusal || (await computers.canEnd(setup))) return refusal;
  return refuse('badRules', { message: new InputError({ code: 'hardlyEnds' }).message });
}

/** These come only as fast as a match asks for them. */
const PLAYS = new Set<RoomCommand['type']>(['act', 'nextHand', 'commit', 'reveal']);

/** Counted for each person, so that nobody can use up another's share. Newcomers share one count. */
async function changeRefusal(
  { changes }: Services,
  room: string,
  key = '',
): Promise<RoomRefusal | undefined> {
  const over = await overLimit(changes, room + key);
  return over && refuse('tooFast', { wait: over.msBeforeNext });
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

/** Mixed with the room's id, so that the store does not show who was in which rooms. */
function marksOf({ addressKey }: Session, room: string, visitor?: string): string[] {
  return [addressKey, visitor].flatMap((sign) => (sign ? hash(room + sign).slice(0, 16) : []));
}

function admits(session: Session, room: Room, visitor?: string): boolean {
  return !isBarred(room, marksOf(session, room.id, visitor), Date.now());
}

function openTablesRefusal({ hasOpenTables }: Services): RoomRefusal | undefined {
  return hasOpenTables ? undefined : refuse('noOpenTables');
}

/** What the dealer cannot judge of a command. */
async function commandRefusal(
  session: Session,
  id: string,
  command: RoomCommand,
): Promise<RoomRefusal | undefined> {
  switch (command.type) {
    case 'setUp':
      return setupRefusal(session, command.setup);
    case 'setComputer':
      return levelRefusal(command.level);
    case 'setOpen':
      return command.isOpen ? openTablesRefusal(session) : undefined;
    case 'start':
    case 'rematch': {
      // An earlier release may have allowed rules that this one does not.
      const room = await session.rooms.hold(id).read();
      return isRefusal(room) ? room : setupRefusal(session, room.setup);
    }
    default:
      return undefined;
  }
}

/** The id follows from the secret, so that a repeated request makes no second room. */
const roomIdOf = (secret: string): string => hash(`room ${secret}`).slice(0, 32);

/** Tried first, so that a mistake does not count against the limit. */
async function mistakeIn(
  session: Session,
  { name, setup }: RequestOf<'create'>,
): Promise<RoomRefusal | undefined> {
  return nameRefusal(name) ?? setupRefusal(session, setup);
}

async function createRoom(
  session: Session,
  { secret, name, setup, visitor }: RequestOf<'create'>,
  isOpen = false,
): Promise<Results['create'] | RoomRefusal> {
  const { rooms, newRooms, addressKey, log } = session;
  const id = roomIdOf(secret);
  const marks = marksOf(session, id, visitor);
  const command = { type: 'create', key: hash(secret), name, marks, setup, isOpen } as const;
  const room = await rooms.hold(id).create(command, async () => {
    const over = await overLimit(newRooms, addressKey);
    return over && refuse('tooManyRooms', { wait: over.msBeforeNext });
  });
  if (isRefusal(room)) return room;
  log.info({ room: tagOf(id), table: setup.table }, 'room created');
  return { room: id };
}

export const HANDLERS: Handlers = {
  create: async (session, request) =>
    (await mistakeIn(session, request)) ?? createRoom(session, request),

  async find(session, request) {
    const found =
      openTablesRefusal(session) ??
      (await mistakeIn(session, request)) ??
      (await session.directory.find(
        request.setup.table,
        (room) => admits(session, room, request.visitor),
        () => createRoom(session, request, true),
      ));
    return isRefusal(found) ? found : { ...found, isNew: found.room === roomIdOf(request.secret) };
  },

  async openTables(session, { visitor }) {
    const refusal = openTablesRefusal(session);
    if (refusal) return refusal;
    const rooms = await session.directory.openRooms();
    return {
      tables: rooms
        .filter((room) => isListed(room) && admits(session, room, visitor))
        .map(openTableOf),
    };
  },

  async code({ rooms, directory }, request) {
    const room = await rooms.hold(request.room).read();
    if (isRefusal(room)) return room;
    const person = holderOf(room, hash(request.secret));
    return isRefusal(person) ? person : directory.codeOf(room);
  },

  lookUp: ({ directory, addressKey }, { code }) => directory.lookUp(code, addressKey),

  async peek({ rooms }, request) {
    const room = await rooms.hold(request.room).read();
    return isRefusal(room) ? room : { preview: previewOf(room) };
  },

  async join(session, { room, secret, visitor, ...newcomer }) {
    const key = hash(secret);
    const marks = marksOf(session, room, visitor);
    const proposal: Proposal = () => ({ command: { type: 'join', key, marks, ...newcomer } });
    return (
      (await changeRefusal(session, room)) ?? admitKey(session.rooms.hold(room), key, proposal)
    );
  },

  async move(session, { room, ticket, secret }) {
    const key = hash(secret);
    const proposal: Proposal = () => ({ command: { type: 'move', ticket: hash(ticket), key } });
    return (
      (await changeRefusal(session, room)) ?? admitKey(session.rooms.hold(room), key, proposal)
    );
  },

  ping: async () => ({}),

  async enter(session, { room, secret }) {
    const tooFast = await changeRefusal(session, room, hash(secret));
    if (tooFast) return tooFast;
    session.place?.live.exit(session.viewer);
    const place = { id: room, live: session.rooms.hold(room), key: hash(secret) };
    session.place = place;
    const refusal = await place.live.enter(session.viewer, place.key);
    if (refusal && session.place === place) session.place = undefined;
    return refusal ?? {};
  },

  async command(session, { after, command }) {
    const { rooms, place } = session;
    if (!place) return refuse('notEntered');
    const outcome =
      (PLAYS.has(command.type) ? undefined : await changeRefusal(session, place.id, place.key)) ??
      (await commandRefusal(session, place.id, command)) ??
      (await rooms.hold(place.id).append((room) => {
        const person = holderOf(room, place.key);
        return isRefusal(person) ? person : { person: person.id, after, command };
      }));
    if (isRefusal(outcome)) return outcome;
    session.metrics.commands.inc({ type: command.type });
    return { number: outcome.number };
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
      const key = hash(secret);
      const [person, result] = [holderOf(room, key), resultFor(room, key)];
      return isRefusal(person)
        ? { refusal: person, result }
        : { summary: summaryFor(room, person), result };
    });
    return { rooms: await Promise.all(answers) };
  },
};
