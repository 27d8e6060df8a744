// Every query, written once for SQLite and PostgreSQL.

import type { Entry } from '@boneyard/dealer/room';
import { Kysely, Migrator, sql } from 'kysely';
import type { Database } from './database.ts';
import { MIGRATIONS, type Tables } from './migrations.ts';

/** Its message is the driver's alone. The driver's error may also quote a row, and so a secret. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';

  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(message || code);
  }
}

const DELETED_AT_ONCE = 20;

async function migrate(database: Database): Promise<Kysely<Tables>> {
  const db = new Kysely<Tables>({ dialect: await database.dialect() });
  const provider = { getMigrations: async () => ({ ...MIGRATIONS, ...database.migrations }) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
  return db;
}

export class Store {
  readonly #database: Database;
  #opening?: Promise<Kysely<Tables>>;

  constructor(database: Database) {
    this.#database = database;
  }

  async #query<Result>(run: (db: Kysely<Tables>) => Promise<Result>): Promise<Result> {
    this.#opening ??= migrate(this.#database).catch((error) => {
      this.#opening = undefined;
      throw error;
    });
    try {
      return await run(await this.#opening);
    } catch (error) {
      throw new StoreUnavailable(error);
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

  /** False when another server has stored a command under this number first, or `previous` is lost. */
  async append(room: string, number: number, entry: Entry, previous?: Entry): Promise<boolean> {
    const text = JSON.stringify(entry);
    const row = previous
      ? sql`select room, number + 1, ${text} from commands
          where room = ${room} and number = ${number - 1} and entry = ${JSON.stringify(previous)}`
      : sql`values (${room}, ${number}, ${text})`;
    const { numAffectedRows } = await this.#query((db) =>
      sql`insert into commands (room, number, entry) ${row} on conflict do nothing`.execute(db),
    );
    return numAffectedRows === 1n;
  }

  async entriesAfter(room: string, number: number): Promise<Entry[]> {
    const rows = await this.#query((db) =>
      db
        .selectFrom('commands')
        .select('entry')
        .where('room', '=', room)
        .where('number', '>', number)
        .orderBy('number')
        .execute(),
    );
    return rows.map((row) => JSON.parse(row.entry));
  }

  /** The number of each room's last command. A room that is gone has none. */
  async latestNumbers(ids: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.#query((db) =>
      db
        .selectFrom('rooms')
        .select(({ selectFrom }) => [
          'id',
          selectFrom('commands')
            .select(({ fn }) => fn.max('number').as('number'))
            .whereRef('room', '=', 'rooms.id')
            .as('latest'),
        ])
        .where('id', 'in', ids)
        .execute(),
    );
    return new Map(rows.map((row) => [row.id, row.latest ?? 0]));
  }

  /** A few at a time, since SQLite works on the server's own thread. Says whether it found any. */
  async deleteExpired(now: number): Promise<boolean> {
    const { numDeletedRows } = await this.#query((db) =>
      db
        .deleteFrom('rooms')
        .where(
          'id',
          'in',
          db.selectFrom('rooms').select('id').where('keep_until', '<', now).limit(DELETED_AT_ONCE),
        )
        .executeTakeFirstOrThrow(),
    );
    return numDeletedRows > 0n;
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
