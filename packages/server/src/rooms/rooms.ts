// The rooms that this server holds, and the sweep that keeps them true to the store.

import { setImmediate as yieldToEventLoop, setTimeout as sleep } from 'node:timers/promises';
import { refuse, type RoomRefusal } from '@boneyard/dealer/room';
import { traceOf } from '../log.ts';
import { StoreUnavailable } from '../store/store.ts';
import { LiveRoom, type RoomContext } from './live-room.ts';
import { Roster } from './roster.ts';
import { RoomUnreadable } from './stored-room.ts';

/** A sweep lets requests in between so many rooms. */
const ROOMS_AT_ONCE = 100;

export class Rooms {
  readonly #context: RoomContext;
  readonly #held = new Map<string, LiveRoom>();
  readonly #stopping = new AbortController();
  #chores?: Promise<unknown>;
  #isDamaged = false;
  #isAvailable?: boolean;

  constructor(context: Omit<RoomContext, 'roster' | 'report'>) {
    this.#context = {
      ...context,
      roster: new Roster(context.store),
      report: (error) => this.report(error),
    };
  }

  /** Whether the store answered at the last sweep, has not failed since, and has never found itself damaged. */
  get isAvailable(): boolean {
    return this.#isAvailable === true && !this.#isDamaged;
  }

  get size(): number {
    return this.#held.size;
  }

  /** A room that turns out not to exist is let go at the next sweep. */
  hold(id: string): LiveRoom {
    if (!this.#held.has(id)) this.#held.set(id, new LiveRoom(id, this.#context));
    return this.#held.get(id)!;
  }

  takeHint(id: string, number: number): void {
    this.#held.get(id)?.catchUpTo(number);
  }

  /** An outage is logged once, however many requests it fails. */
  report(error: unknown): void {
    const { log } = this.#context;
    if (this.#stopping.signal.aborted) return;
    if (error instanceof RoomUnreadable) {
      return log.error({ room: error.room, ...traceOf(error.cause) }, error.message);
    }
    if (!(error instanceof StoreUnavailable)) return log.error(traceOf(error), 'a room failed');
    if (error.isDamage) {
      if (!this.#isDamaged)
        log.error({ cause: error.message }, 'the store is damaged: restore a backup');
      this.#isDamaged = true;
      return;
    }
    if (this.#isAvailable !== false)
      log.warn(
        { cause: error.message },
        'the store cannot be reached: rooms are refused until it can',
      );
    this.#isAvailable = false;
  }

  /** Reports what failed a request, and says what to answer. */
  refusalFor(error: unknown): RoomRefusal {
    this.report(error);
    return refuse(error instanceof RoomUnreadable ? 'unreadable' : 'unavailable');
  }

  async #reconcile(rooms: readonly (readonly [string, LiveRoom])[]): Promise<void> {
    const had = rooms.map(([, live]) => live.number);
    const latest = await this.#context.store.latestNumbers(rooms.map(([id]) => id));
    await Promise.all(
      rooms.map(([id, live], index) =>
        live.reconcile(had[index]!, latest.get(id) ?? 0).catch(this.#context.report),
      ),
    );
  }

  async #sweep(): Promise<void> {
    const { roster, log } = this.#context;
    for (const [id, live] of this.#held) {
      if (!live.isIdle) continue;
      this.#held.delete(id);
      void live.close();
    }
    await roster.checkIn();
    if (this.#isAvailable === false) log.info('the store can be reached again');
    this.#isAvailable = true;
    const held = [...this.#held];
    for (let start = 0; start < held.length; start += ROOMS_AT_ONCE) {
      await this.#reconcile(held.slice(start, start + ROOMS_AT_ONCE));
      await yieldToEventLoop();
    }
  }

  async #repeat(interval: number, chore: () => Promise<void>): Promise<void> {
    const { signal } = this.#stopping;
    while (await sleep(interval, true, { signal }).catch(() => false)) {
      await chore().catch(this.#context.report);
    }
  }

  /** Resolves once the store has been tried, whether or not it answered. */
  async start(sweepInterval = 2000): Promise<void> {
    await this.#sweep().catch(this.#context.report);
    this.#chores = Promise.all([
      this.#repeat(sweepInterval, () => this.#sweep()),
      this.#repeat(sweepInterval, () => this.#context.store.deleteExpired(this.#stopping.signal)),
    ]);
  }

  async stop(): Promise<void> {
    const { store, roster, report } = this.#context;
    this.#stopping.abort();
    await this.#chores;
    await Promise.all([...this.#held.values()].map((live) => live.close()));
    await store.checkOut(roster.self).catch(report);
  }
}
