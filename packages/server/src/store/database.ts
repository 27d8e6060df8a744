import type { Dialect, Migration } from 'kysely';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { ServerOptions } from 'socket.io';

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  /** Opens it. After a failure it may be called again. */
  dialect(): Promise<Dialect>;
  /** Beyond those that both have. */
  readonly migrations: Readonly<Record<string, Migration>>;
  /** Carries hints to the other servers. It holds a connection, so close it before the database. */
  openAdapter?(): ServerOptions['adapter'];
  /** Shared by all the servers of a store. */
  limiter(limit: {
    readonly keyPrefix: string;
    readonly points: number;
    readonly duration: number;
  }): RateLimiterAbstract;
  close(): Promise<void>;
}
