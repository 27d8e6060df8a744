// A room's entries in the store, with the room that they make so far.

import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import {
  advance,
  entryOf,
  expiryOf,
  isRefusal,
  openRoom,
  refuse,
  roomAfter,
} from '@boneyard/dealer/room';
import type { Change, Entry, Room, RoomRefusal } from '@boneyard/dealer/room';
import pLimit from 'p-limit';
import { tagOf } from '../log.ts';
import { PAGE, type Row, type Store } from '../store/store.ts';
import { replayVersion1, type StoredCommand } from '../store/version-1.ts';
import { listingAdded, listingRemoved } from './listing.ts';

/** Decides on a change to the room as it now is. It is asked again if the room has moved on. */
export type Proposal = (room: Room) => Change | RoomRefusal;

/** The row is kept this much longer than needed, so that few commands have to write it. */
const KEEP_AHEAD = 3_600_000;
/** A long room of version 1 lets other rooms' requests in between so many commands. */
const REPLAYED_AT_ONCE = 20;

/** Rooms are rebuilt one at a time, with other rooms' requests in between. */
const rebuilding = pLimit(1);

/** An entry is damaged, or a later release wrote it. Trying again will not help. */
export class RoomUnreadable extends Error {
  override readonly name = 'RoomUnreadable';
  readonly room: string;

  constructor(id: string, cause: unknown) {
    super('a stored room cannot be read', { cause });
    this.room = tagOf(id);
  }
}

interface Loaded {
  readonly room: Room;
  /** Its last entry, as it is stored. */
  readonly last: string;
  /** The number of its last whole entry. A room of version 1 has none. */
  readonly wholeAt?: number;
}

type ReadRow = Row & { readonly read: Entry | (StoredCommand & Partial<Entry>) };

/** Its methods must be called one at a time. */
export class StoredRoom {
  readonly id: string;
  readonly #store: Store;
  #loaded?: Loaded;
  #keptUntil = 0;

  constructor(id: string, store: Store) {
    this.id = id;
    this.#store = store;
  }

  get room(): Room | undefined {
    const room = this.#loaded?.room;
    return room && expiryOf(room) > Date.now() ? room : undefined;
  }

  get number(): number {
    return this.#loaded?.room.number ?? 0;
  }

  #parse(row: Row): ReadRow {
    try {
      return { ...row, read: { ...JSON.parse(row.entry) } };
    } catch (error) {
      throw new RoomUnreadable(this.id, error);
    }
  }

  /** Reads back from the last entry to the one numbered `from`, or to a whole one if that is nearer. */
  async #readBack(from: number): Promise<ReadRow[]> {
    const rows: ReadRow[] = [];
    for (;;) {
      const page = await this.#store.lastEntries(this.id, from, rows.at(-1)?.number);
      for (const row of page) {
        rows.push(this.#parse(row));
        if (row.number === from || rows.at(-1)!.read.isWhole) return rows.toReversed();
      }
      if (page.length < PAGE) return rows.toReversed();
      await yieldToEventLoop();
    }
  }

  /** With nothing known, the rows must begin with a whole entry, or be all of a room of version 1. */
  async #fold(known: Loaded | undefined, rows: readonly ReadRow[]): Promise<Loaded> {
    const [first, last] = [rows[0]!, rows.at(-1)!];
    const wholeAt = first.read.isWhole ? first.number : known?.wholeAt;
    let room = known?.room;
    try {
      if (last.number - first.number !== rows.length - 1) throw new Error('an entry is missing');
      const entries = rows.map(({ read }) => read);
      if (wholeAt === undefined) {
        for (room of replayVersion1(this.id, entries as StoredCommand[])) {
          if (room.number % REPLAYED_AT_ONCE === 0) await yieldToEventLoop();
        }
      } else if (entries.every(({ version }) => version === 2)) {
        room = roomAfter(room, entries as Entry[]);
      }
      if (room?.number !== last.number) throw new Error('an entry is of an unknown version');
      return { room, last: last.entry, wholeAt };
    } catch (error) {
      throw new RoomUnreadable(this.id, error);
    }
  }

  /** Reads what other servers have stored, and says whether the room has changed. */
  async catchUp(): Promise<boolean> {
    const before = this.#loaded;
    // The last entry is read again, since a failover or a restored backup may have lost it.
    const rows = before?.wholeAt ? await this.#readBack(this.number) : [];
    if (!before || rows[0]?.entry !== before.last) await this.#load();
    else if (rows.length > 1) this.#loaded = await this.#fold(before, rows.slice(1));
    return this.#loaded !== before;
  }

  async #load(): Promise<void> {
    const shown = this.#loaded?.room;
    const rows = await this.#readBack(1);
    let loaded: Loaded | undefined;
    if (rows.length > 0) {
      await rebuilding(() => yieldToEventLoop());
      loaded = await this.#fold(undefined, rows);
    }
    this.#keptUntil = 0;
    const hasLostEntries = shown && rows[0]! && rows[0].number <= shown.number;
    // A room of version 1 is stored again at once, whole, so that it is replayed only this once.
    const mustResume = loaded && (hasLostEntries || !loaded.wholeAt);
    if (!mustResume || !(await this.#appendTo(loaded, { command: { type: 'resume' } }))) {
      this.#loaded = loaded;
    }
  }

  async #appendTo(
    loaded: Loaded | undefined,
    change: Change,
  ): Promise<Room | RoomRefusal | undefined> {
    const timed = { time: Date.now(), ...change };
    const room = loaded ? advance(loaded.room, timed) : openRoom(this.id, timed);
    if (isRefusal(room)) return room;
    if (expiryOf(room) > this.#keptUntil) {
      const until = expiryOf(room) + KEEP_AHEAD;
      await this.#store.keep(this.id, until);
      this.#keptUntil = until;
    }
    // One entry in each page is whole, and then those before the last whole one are deleted.
    const base = loaded?.wholeAt;
    const isWhole = base === undefined || room.number - base >= PAGE;
    if (isWhole && base) await this.#store.prune(this.id, base);
    const entry = JSON.stringify(entryOf(isWhole ? undefined : loaded!.room, room));
    const row = { room: this.id, number: room.number, entry };
    const added = listingAdded(loaded?.room, room);
    if (added) await this.#store.addListing(added);
    if (!(await this.#store.append(row, loaded?.last))) return undefined;
    this.#loaded = { room, last: entry, wholeAt: isWhole ? room.number : base };
    const removed = loaded && listingRemoved(loaded.room, room);
    // The entry is stored whatever comes of this, and the next reader removes a row that is left.
    if (removed) await this.#store.removeListing(removed).catch(() => undefined);
    return room;
  }

  /** The room with the change stored, or nothing when the store has another last entry. */
  tryAppend(change: Change): Promise<Room | RoomRefusal | undefined> {
    return this.#appendTo(this.#loaded, change);
  }

  /** Tries on the room in memory, which is nearly always current, and reads the store only on failure. */
  async append(propose: Proposal): Promise<Room | RoomRefusal> {
    for (;;) {
      const change = this.room ? propose(this.room) : refuse('noRoom');
      const outcome = isRefusal(change) ? change : await this.tryAppend(change);
      if (outcome && !isRefusal(outcome)) return outcome;
      if (!(await this.catchUp())) return outcome ?? refuse('unavailable');
    }
  }
}
