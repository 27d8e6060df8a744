import { createAdapter } from '@socket.io/postgres-adapter';
import { PostgresDialect, sql, type Migration } from 'kysely';
import { Pool, type PoolClient } from 'pg';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Database } from './database.ts';

/** The tables of the adapter and the rate limiter, as their documentation gives them. */
const libraryTables: Migration = {
  async up(db) {
    await sql`create table socket_io_attachments (
      id bigserial unique, created_at timestamptz default now(), payload bytea)`.execute(db);
    await sql`create table limits (
      key varchar(255) primary key, points integer not null default 0, expire bigint)`.execute(db);
  },
};

function poolOf(connectionString: string, max: number): Pool {
  const pool = new Pool({
    connectionString,
    max,
    connectionTimeoutMillis: 3000,
    query_timeout: 10_000,
    keepAlive: true,
  });
  // A restart of the database raises an error on every client, and one that nobody hears kills
  // Node. The queries that it breaks report it.
  const ignore = (): void => undefined;
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/** The adapter never gives back a listener that has died, so a few restarts would use up its pool. */
function reclaimDeadClients(pool: Pool): Pool {
  const lent = new Set<PoolClient>();
  return pool
    .on('acquire', (client) => lent.add(client))
    .on('release', (_error, client) => lent.delete(client))
    .on('connect', (client) => client.on('end', () => lent.has(client) && client.release(true)));
}

export function openPostgres(url: string): Database {
  const pool = poolOf(url, 10);
  const hints = reclaimDeadClients(poolOf(url, 4));
  return {
    dialect: async () => new PostgresDialect({ pool }),
    migrations: { '0001-rooms-libraries': libraryTables },
    openAdapter: () => createAdapter(hints),
    limiter: (limit) =>
      new RateLimiterPostgres({
        ...limit,
        storeClient: pool,
        storeType: 'pool',
        tableName: 'limits',
        tableCreated: true,
      }),
    async close() {
      await Promise.all([pool.end(), hints.end()]);
    },
  };
}
