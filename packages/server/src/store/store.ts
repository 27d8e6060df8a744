// Every query, written once for SQLite and PostgreSQL.

import { setTimeout as sleep } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { Kysely, Migrator, sql } from 'kysely';
import type { Timer } from '../metrics.ts';
import type { Database } from './database.ts';
import { MIGRATIONS, type Tables } from './migrations.ts';

/** Its message is the driver's alone. The driver's error may also quote a row, and so a secret. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';
  /** Whether the store found a page of its own damaged, which will not pass. */
  readonly isDamage: boolean;

  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(message || code);
    this.isDamage =
      /^(SQLITE_CORRUPT|XX00[12])/.test(code ?? '') || /disk image is malformed/.test(message);
  }
}

export type Row = Tables['entries'];
export type ListingRow = Tables['listings'];
type CodeRow = Tables['codes'];
type NewRow = Row & { readonly previous?: string };

/** The most rows that one query reads or writes, since SQLite works on the server's own thread. */
export const PAGE = 100;
/** Between deletions, which leaves nearly all of the time to people. */
const DELETION_PAUSE = 10;

async function migrate(database: Database): Promise<Kysely<Tables>> {
  const db = new Kysely<Tables>({ dialect: await database.dialect() });
  const provider = { getMigrations: async () => ({ ...MIGRATIONS, ...database.migrations }) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
  return db;
}

export class Store {
  readonly #database: Database;
  readonly #timer?: Timer;
  #opening?: Promise<Kysely<Tables>>;
  /** The entries that come in one turn of the event loop share a commit, and so one wait for the disk. */
  readonly #appending = new DataLoader((rows: readonly NewRow[]) => this.#insert(rows), {
    cache: false,
    maxBatchSize: PAGE,
    batchScheduleFn: setImmediate,
  });

  constructor(database: Database, timer?: Timer) {
    this.#database = database;
    this.#timer = timer;
  }

  async #query<Result>(run: (db: Kysely<Tables>) => Promise<Result>): Promise<Result> {
    this.#opening ??= migrate(this.#database).catch((error) => {
      this.#opening = undefined;
      throw error;
    });
    const stop = this.#timer?.startTimer();
    try {
      return await run(await this.#opening);
    } catch (error) {
      throw new StoreUnavailable(error);
    } finally {
      stop?.();
    }
  }

  /** Adds the room's row, or puts off its deletion. */
  async keep(id: string, until: number): Promise<void> {
    await this.#query((db) =>
      db
        .insertInto('rooms')
        .values({ id, keep_until: until })
        .onConflict((conflict) =>
          conflict
            .column('id')
            .doUpdateSet({ keep_until: until })
            .where('rooms.keep_until', '<', until),
        )
        .execute(),
    );
  }

  async #insert(rows: readonly NewRow[]): Promise<boolean[]> {
    const values = rows.map(
      ({ room, number, entry, previous = '' }) =>
        sql`(${room}, cast(${number} as integer), ${entry}, ${previous})`,
    );
    // In one order, so that two servers cannot deadlock.
    const insert = sql<
      Pick<Row, 'room'>
    >`with fresh (room, number, entry, previous) as (values ${sql.join(values)})
      insert into entries (room, number, entry) select room, number, entry from fresh
      where previous = coalesce(
        (select entry from entries where room = fresh.room order by number desc limit 1), '')
      order by room on conflict do nothing returning room`;
    const inserted = await this.#query((db) => insert.execute(db));
    const stored = new Set(inserted.rows.map(({ room }) => room));
    return rows.map(({ room }) => stored.has(room));
  }

  /** Resolves once the row is on the disk, or with false when the room's last entry is not `previous`. */
  append(row: Row, previous?: string): Promise<boolean> {
    return this.#appending.load({ ...row, previous });
  }

  /** A page of the entries numbered from `from` to just below `before`, the last first. */
  lastEntries(room: string, from: number, before = 2 ** 31 - 1): Promise<Row[]> {
    return this.#query((db) =>
      db
        .selectFrom('entries')
        .selectAll()
        .where('room', '=', room)
        .where('number', '>=', from)
        .where('number', '<', before)
        .orderBy('number', 'desc')
        .limit(PAGE)
        .execute(),
    );
  }

  /** Deletes up to two pages of the oldest entries below `before`, and says whether there were any. */
  async prune(room: string, before = 2 ** 31 - 1): Promise<boolean> {
    const { numAffectedRows } = await this.#query((db) =>
      sql`delete from entries where room = ${room} and number < ${before} and number <
        (select min(number) + ${sql.lit(2 * PAGE)} from entries where room = ${room})`.execute(db),
    );
    return numAffectedRows! > 0n;
  }

  /** The number of each room's last entry. A room that is gone has none. */
  async latestNumbers(ids: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.#query((db) =>
      db
        .selectFrom('rooms')
        .select(({ selectFrom }) => [
          'id',
          selectFrom('entries')
            .select(({ fn }) => fn.max('number').as('number'))
            .whereRef('room', '=', 'rooms.id')
            .as('latest'),
        ])
        .where('id', 'in', ids)
        .execute(),
    );
    return new Map(rows.map((row) => [row.id, row.latest ?? 0]));
  }

  /** Deletes expired rooms, a little at a time, until none is left or `signal` says to stop. */
  async deleteExpired(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const expired = await this.#query((db) =>
        db
          .selectFrom('rooms')
          .select('id')
          .where('keep_until', '<', Date.now())
          .limit(1)
          .executeTakeFirst(),
      );
      if (!expired) return;
      if (!(await this.prune(expired.id))) {
        await this.#query((db) =>
          db
            .deleteFrom('rooms')
            .where('id', '=', expired.id)
            .where('keep_until', '<', Date.now())
            .execute(),
        );
      }
      await sleep(DELETION_PAUSE);
    }
  }

  async addListing(row: ListingRow): Promise<void> {
    await this.#query((db) =>
      db
        .insertInto('listings')
        .values(row)
        .onConflict((conflict) =>
          conflict
            .columns(['room', 'table_id'])
            .doUpdateSet({ since: row.since, number: row.number })
            .where('listings.number', '<', row.number),
        )
        .execute(),
    );
  }

  /** Leaves a row that was written for an entry after `number`. */
  async removeListing({ room, table_id, number }: Omit<ListingRow, 'since'>): Promise<void> {
    await this.#query((db) =>
      db
        .deleteFrom('listings')
        .where('room', '=', room)
        .where('table_id', '=', table_id)
        .where('number', '<=', number)
        .execute(),
    );
  }

  /** The oldest, of one table or of all. */
  listings(limit: number, table?: string): Promise<ListingRow[]> {
    return this.#query((db) =>
      db
        .selectFrom('listings')
        .selectAll()
        .$if(table !== undefined, (query) => query.where('table_id', '=', table!))
        .orderBy('since')
        .limit(limit)
        .execute(),
    );
  }

  /** Does nothing if the code is taken, or the lobby has one. Lapsed codes make way first. */
  async offerCode(row: CodeRow): Promise<void> {
    await this.#query(async (db) => {
      await db.deleteFrom('codes').where('until', '<=', Date.now()).execute();
      await db
        .insertInto('codes')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  }

  /** Unless it has lapsed. */
  findCode(
    by: Pick<CodeRow, 'code'> | Pick<CodeRow, 'room' | 'lobby'>,
  ): Promise<CodeRow | undefined> {
    return this.#query((db) =>
      db
        .selectFrom('codes')
        .selectAll()
        .where(({ and }) => and(by))
        .where('until', '>', Date.now())
        .executeTakeFirst(),
    );
  }

  /** Notes that this server is running, and forgets those not seen since `oldest`. */
  async checkIn(id: string, now: number, oldest: number): Promise<void> {
    await this.#query(async (db) => {
      await db
        .insertInto('servers')
        .values({ id, seen_at: now })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_at: now }))
        .execute();
      await db.deleteFrom('servers').where('seen_at', '<', oldest).execute();
    });
  }

  async checkOut(id: string): Promise<void> {
    await this.#query((db) => db.deleteFrom('servers').where('id', '=', id).execute());
  }

  async servers(): Promise<string[]> {
    const rows = await this.#query((db) => db.selectFrom('servers').select('id').execute());
    return rows.map((row) => row.id);
  }
}
