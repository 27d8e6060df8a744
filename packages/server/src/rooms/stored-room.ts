// A room's commands in the store, with their fold so far.

import { advance, expiryOf, isRefusal, openRoom, refuse } from '@boneyard/dealer/room';
import type { Change, Entry, Room, RoomRefusal } from '@boneyard/dealer/room';
import type { Store } from '../store/store.ts';

/** Decides on a change to the room as it now is. It is asked again if the room has moved on. */
export type Proposal = (room: Room) => Change | RoomRefusal;

/** The row is kept this much longer than needed, so that few commands have to write it. */
const KEEP_AHEAD = 3_600_000;

/** Its methods must be called one at a time. */
export class StoredRoom {
  readonly id: string;
  readonly #store: Store;
  #folded?: Room;
  #keptUntil = 0;

  constructor(id: string, store: Store) {
    this.id = id;
    this.#store = store;
  }

  get room(): Room | undefined {
    return this.#folded && expiryOf(this.#folded) > Date.now() ? this.#folded : undefined;
  }

  get number(): number {
    return this.#folded?.number ?? 0;
  }

  #after(entry: Entry): Room | RoomRefusal {
    return this.#folded ? advance(this.#folded, entry) : openRoom(this.id, entry);
  }

  #fold(entries: readonly Entry[]): void {
    for (const entry of entries) {
      const next = this.#after(entry);
      if (isRefusal(next)) throw new RangeError(`a stored command is refused as ${next.code}`);
      this.#folded = next;
    }
  }

  /** Folds in what other servers have stored, and says whether there was any. */
  async catchUp(): Promise<boolean> {
    const entries = await this.#store.entriesAfter(this.id, this.number);
    this.#fold(entries);
    return entries.length > 0;
  }

  /** For when the store has less than was read from it, as after a failover. */
  async reload(): Promise<void> {
    const entries = await this.#store.entriesAfter(this.id, 0);
    this.#folded = undefined;
    this.#keptUntil = 0;
    this.#fold(entries);
  }

  /** The room with the change stored, or nothing when another server took its number. */
  async tryAppend(change: Change): Promise<Room | RoomRefusal | undefined> {
    const entry = { time: Date.now(), ...change };
    const next = this.#after(entry);
    if (isRefusal(next)) return next;
    if (expiryOf(next) > this.#keptUntil) {
      const until = expiryOf(next) + KEEP_AHEAD;
      await this.#store.keep(this.id, until);
      this.#keptUntil = until;
    }
    if (!(await this.#store.append(this.id, next.number, entry))) return undefined;
    this.#folded = next;
    return next;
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
