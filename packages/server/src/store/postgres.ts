import { createAdapter } from '@socket.io/postgres-adapter';
import { PostgresDialect, sql, type Migration, type PostgresPool } from 'kysely';
import { Client, Pool, type PoolClient } from 'pg';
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

/** Release 1.1.0 counted new rooms under people's addresses. Unlike a deletion, this frees the pages. */
const forgetAddresses: Migration = {
  up: async (db) => void (await sql`truncate limits`.execute(db)),
};

/** The store holds the secret chains, so another host must prove its name, unless `sslmode` says otherwise. */
function needsTls(connectionString: string): boolean {
  const { host } = new Client({ connectionString });
  const isLocal = /^(localhost$|127\.[\d.]+$|\[?::1\]?$|\/)/i.test(host);
  return !isLocal && !process.env.PGSSLMODE;
}

function poolOf(connectionString: string, max: number): Pool {
  const pool = new Pool({
    connectionString,
    // An `sslmode` in the address overrides this.
    ssl: needsTls(connectionString) || undefined,
    max,
    connectionTimeoutMillis: 3000,
    query_timeout: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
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

/** Kysely gives a client back as sound even after a timeout, and a dead one would then be used again. */
function droppingFailedClients(pool: Pool): PostgresPool {
  async function connect(): Promise<object> {
    const client = await pool.connect().catch((error: Error) => {
      if (!/SSL|certificate/i.test(error.message)) throw error;
      throw new Error(
        `${error.message}: set up TLS, or see sslrootcert and sslmode in docs/hosting.md`,
      );
    });
    let hasFailed = false;
    return {
      query: (text: string, values: unknown[]) =>
        client.query(text, values).catch((error) => {
          hasFailed = true;
          throw error;
        }),
      release: () => client.release(hasFailed),
    };
  }
  return { connect, end: () => pool.end() } as PostgresPool;
}

export function openPostgres(url: string): Database {
  const pool = poolOf(url, 10);
  const hints = reclaimDeadClients(poolOf(url, 4));
  return {
    dialect: async () => new PostgresDialect({ pool: droppingFailedClients(pool) }),
    migrations: {
      '0001-rooms-libraries': libraryTables,
      '0002-entries-addresses': forgetAddresses,
    },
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
