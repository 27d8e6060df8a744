// Finding a room without its link: by its code, or among the open tables.

import { setTimeout as sleep } from 'node:timers/promises';
import {
  ARRIVAL_TIME,
  CODE_LIFE,
  freshCode,
  isRefusal,
  MAX_OPEN_TABLES,
  MAX_WRONG_CODES_AN_HOUR,
} from '@boneyard/dealer/room';
import { parseCode, refuse, takesStrangers } from '@boneyard/dealer/room';
import type { Results, Room, RoomRefusal } from '@boneyard/dealer/room';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Database } from '../store/database.ts';
import type { ListingRow, Store } from '../store/store.ts';
import { overLimit } from './limits.ts';
import type { Rooms } from './rooms.ts';
import { RoomUnreadable } from './stored-room.ts';

/** In seconds. A server that dies with a table's lock holds it no longer than this. */
const LOCK_TIME = 5;
/** A fresh code is nearly always free. */
const CODE_TRIES = 10;
const LOCK_RETRY = 25;

export class Directory {
  readonly #rooms: Rooms;
  readonly #store: Store;
  readonly #wrongCodes: RateLimiterAbstract;
  /** A limit of one is a lock that all servers share, and that lapses by itself. */
  readonly #locks: RateLimiterAbstract;

  constructor(rooms: Rooms, store: Store, { limiter }: Database) {
    this.#rooms = rooms;
    this.#store = store;
    this.#wrongCodes = limiter({
      keyPrefix: 'codes',
      points: MAX_WRONG_CODES_AN_HOUR,
      duration: 3600,
    });
    this.#locks = limiter({ keyPrefix: 'opening', points: 1, duration: LOCK_TIME });
  }

  /** The same for everyone in the lobby, until it lapses. */
  async codeOf({ id, phase, phaseNumber }: Room): Promise<Results['code'] | RoomRefusal> {
    if (phase !== 'lobby') return refuse('notNow');
    const lobby = { room: id, lobby: phaseNumber };
    for (let tries = 0; tries < CODE_TRIES; tries++) {
      const row = await this.#store.findCode(lobby);
      // PostgreSQL's driver gives a bigint as text.
      if (row) return { roomCode: row.code, until: Number(row.until) };
      await this.#store.offerCode({ ...lobby, code: freshCode(), until: Date.now() + CODE_LIFE });
    }
    throw new Error('no free room code was found');
  }

  /** A try is counted first and given back if it was right, so that many at once gain nothing. */
  async lookUp(typed: string, addressKey: string): Promise<Results['lookUp'] | RoomRefusal> {
    const code = parseCode(typed);
    if (!code) return refuse('noCode');
    const over = await overLimit(this.#wrongCodes, addressKey);
    if (over) return refuse('tooManyCodes', { wait: over.msBeforeNext });
    const row = await this.#store.findCode({ code });
    const room = row && (await this.#rooms.hold(row.room).read());
    if (!room || isRefusal(room) || room.phaseNumber !== row.lobby) return refuse('noCode');
    await this.#wrongCodes.reward(addressKey);
    return { room: room.id };
  }

  async #check(row: ListingRow): Promise<Room[]> {
    const room = await this.#rooms
      .hold(row.room)
      .read()
      .catch((error) => {
        if (error instanceof RoomUnreadable) return this.#rooms.refusalFor(error);
        throw error;
      });
    if (!isRefusal(room) && room.setup.table === row.table_id && takesStrangers(room, Date.now()))
      return [room];
    // A row is written before its entry, so one that is ahead of its room is kept.
    const isStale = isRefusal(room)
      ? Date.now() > Number(row.since) + ARRIVAL_TIME
      : row.number <= room.number;
    if (isStale) await this.#store.removeListing(row);
    return [];
  }

  /** The oldest rooms that take strangers, at one table or at any. */
  async openRooms(table?: string): Promise<Room[]> {
    const rows = await this.#store.listings(MAX_OPEN_TABLES, table);
    return (await Promise.all(rows.map((row) => this.#check(row)))).flat();
  }

  /** The oldest open room that suits, or else the one that `open` makes. One at a time may open. */
  async find(
    table: string,
    suits: (room: Room) => boolean,
    open: () => Promise<Results['create'] | RoomRefusal>,
  ): Promise<Results['create'] | RoomRefusal> {
    const look = async (): Promise<Results['create'] | undefined> => {
      const found = (await this.openRooms(table)).find(suits);
      return found && { room: found.id };
    };
    for (;;) {
      const found = await look();
      if (found) return found;
      if (!(await overLimit(this.#locks, table))) break;
      await sleep(LOCK_RETRY);
    }
    try {
      return (await look()) ?? (await open());
    } finally {
      await this.#locks.delete(table);
    }
  }
}
