// A room's commands in the store, with their fold so far.

import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { advance, expiryOf, isRefusal, openRoom, refuse } from '@boneyard/dealer/room';
import type { Change, Entry, Room, RoomRefusal } from '@boneyard/dealer/room';
import type { Store } from '../store/store.ts';

/** Decides on a change to the room as it now is. It is asked again if the room has moved on. */
export type Proposal = (room: Room) => Change | RoomRefusal;

/** The row is kept this much longer than needed, so that few commands have to write it. */
const KEEP_AHEAD = 3_600_000;
/** A long room's fold lets other rooms' requests in between so many entries. */
const FOLDED_AT_ONCE = 100;

/** The store has a command that this release cannot carry out. Trying again will not help. */
export class RoomUnreadable extends Error {
  override readonly name = 'RoomUnreadable';
}

interface Fold {
  readonly room: Room;
  readonly last: Entry;
}

/** Its methods must be called one at a time. */
export class StoredRoom {
  readonly id: string;
  readonly #store: Store;
  #fold?: Fold;
  #keptUntil = 0;

  constructor(id: string, store: Store) {
    this.id = id;
    this.#store = store;
  }

  get room(): Room | undefined {
    const room = this.#fold?.room;
    return room && expiryOf(room) > Date.now() ? room : undefined;
  }

  get number(): number {
    return this.#fold?.room.number ?? 0;
  }

  #after(fold: Fold | undefined, entry: Entry): Room | RoomRefusal {
    return fold ? advance(fold.room, entry) : openRoom(this.id, entry);
  }

  async #foldIn(start: Fold | undefined, entries: readonly Entry[]): Promise<Fold | undefined> {
    let fold = start;
    for (const [index, last] of entries.entries()) {
      if (index > 0 && index % FOLDED_AT_ONCE === 0) await yieldToEventLoop();
      const room = this.#after(fold, last);
      if (isRefusal(room)) throw new RoomUnreadable(`a stored command is refused as ${room.code}`);
      fold = { room, last };
    }
    return fold;
  }

  /** Folds in what other servers have stored, and says whether the room has changed. */
  async catchUp(): Promise<boolean> {
    const before = this.#fold;
    // The last entry is read again, since a failover or a restored backup may have lost it.
    const entries = await this.#store.entriesAfter(this.id, this.number - 1);
    if (before && JSON.stringify(entries.shift()) !== JSON.stringify(before.last)) {
      await this.#reload();
    } else this.#fold = await this.#foldIn(before, entries);
    return this.#fold !== before;
  }

  async #reload(): Promise<void> {
    const fold = await this.#foldIn(undefined, await this.#store.entriesAfter(this.id, 0));
    this.#keptUntil = 0;
    const resumed = fold && (await this.#appendTo(fold, { command: { type: 'resume' } }));
    if (!resumed) this.#fold = fold;
  }

  async #appendTo(fold: Fold | undefined, change: Change): Promise<Room | RoomRefusal | undefined> {
    const last = { time: Date.now(), ...change };
    const room = this.#after(fold, last);
    if (isRefusal(room)) return room;
    if (expiryOf(room) > this.#keptUntil) {
      const until = expiryOf(room) + KEEP_AHEAD;
      await this.#store.keep(this.id, until);
      this.#keptUntil = until;
    }
    if (!(await this.#store.append(this.id, room.number, last, fold?.last))) return undefined;
    this.#fold = { room, last };
    return room;
  }

  /** The room with the change stored, or nothing when the store no longer ends where the fold does. */
  tryAppend(change: Change): Promise<Room | RoomRefusal | undefined> {
    return this.#appendTo(this.#fold, change);
  }

  /** Tries on the fold so far, which is nearly always current, and reads the store only on failure. */
  async append(propose: Proposal): Promise<Room | RoomRefusal> {
    for (;;) {
      const change = this.room ? propose(this.room) : refuse('noRoom');
      const outcome = isRefusal(change) ? change : await this.tryAppend(change);
      if (outcome && !isRefusal(outcome)) return outcome;
      if (!(await this.catchUp())) return outcome ?? refuse('unavailable');
    }
  }
}
