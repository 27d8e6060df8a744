// Which servers are running. One that is killed cannot say that its people have disconnected.

import { randomBytes } from 'node:crypto';
import type { Store } from '../store/store.ts';

/** A server that has not checked in for this long is taken for dead. */
const LEASE = 10_000;

export class Roster {
  /** New at each start. */
  readonly self = randomBytes(6).toString('hex');
  readonly #store: Store;
  #running = new Set<string>();
  #failedAt = -Infinity;

  constructor(store: Store) {
    this.#store = store;
  }

  async checkIn(): Promise<void> {
    const now = Date.now();
    // After an outage the others could not check in either, so they get a whole lease to do it.
    const oldest = now - this.#failedAt > LEASE ? now - LEASE : 0;
    try {
      await this.#store.checkIn(this.self, now, oldest);
      await this.#read();
    } catch (error) {
      this.#failedAt = Date.now();
      throw error;
    }
  }

  async #read(): Promise<void> {
    this.#running = new Set(await this.#store.servers());
  }

  isRunning(server: string): boolean {
    return server === this.self || this.#running.has(server);
  }

  /** Asks the store before it calls any dead, since one may just have started. */
  async deadAmong(servers: readonly string[]): Promise<string[]> {
    if (servers.some((server) => !this.isRunning(server))) await this.#read();
    return servers.filter((server) => !this.isRunning(server));
  }
}
