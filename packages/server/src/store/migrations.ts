// Run in the order of their names. One that has been released is never changed: add another.

import { sql, type Migration } from 'kysely';

/** Times are milliseconds since 1970. */
export interface Tables {
  rooms: { id: string; keep_until: number };
  entries: { room: string; number: number; entry: string };
  servers: { id: string; seen_at: number };
  /** `lobby` is the number of the entry that began the lobby. */
  codes: { code: string; room: string; lobby: number; until: number };
  /** An index, written before the entry `number` that lists the room. Readers check it against the room. */
  listings: { room: string; table_id: string; since: number; number: number };
}

const LOBBY_TABLES = [
  `create table if not exists codes (code text primary key, room text not null,
    lobby integer not null, until bigint not null, unique (room, lobby))`,
  'create index if not exists codes_until on codes (until)',
  `create table if not exists listings (room text not null, table_id text not null,
    since bigint not null, number integer not null, primary key (room, table_id))`,
  'create index if not exists listings_since on listings (since)',
  'create index if not exists listings_table on listings (table_id, since)',
];

// Kysely runs these outside a transaction on SQLite, so each step can be run again after a crash.
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '0001-rooms': {
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('keep_until', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createIndex('rooms_keep_until')
        .ifNotExists()
        .on('rooms')
        .column('keep_until')
        .execute();
      await schema
        .createTable('commands')
        .ifNotExists()
        .addColumn('room', 'text', (column) =>
          column.notNull().references('rooms.id').onDelete('cascade'),
        )
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('entry', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('commands_key', ['room', 'number'])
        .execute();
      await schema
        .createTable('servers')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('seen_at', 'bigint', (column) => column.notNull())
        .execute();
    },
  },
  // The rows stay as they are, and each room is read as version 1 when it is first opened.
  '0002-entries': {
    async up({ schema, introspection }) {
      const tables = await introspection.getTables();
      if (!tables.some(({ name }) => name === 'commands')) return;
      await schema.alterTable('commands').renameTo('entries').execute();
    },
  },
  '0002-lobbies': {
    async up(db) {
      for (const statement of LOBBY_TABLES) await sql.raw(statement).execute(db);
    },
  },
};
