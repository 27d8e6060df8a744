import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Database } from './database.ts';

async function openFile(path: string): Promise<SqliteDatabase> {
  // Loaded late, so that the game is still served where the native library cannot be.
  const { default: Libsql } = await import('libsql');
  await mkdir(dirname(path), { recursive: true });
  // It holds the secret chains, so only its owner may read it.
  await writeFile(path, '', { flag: 'a', mode: 0o600 });
  const file = new Libsql(path);
  try {
    file.exec(
      'pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = normal; pragma foreign_keys = on',
    );
  } catch (error) {
    file.close();
    throw error;
  }
  // Kysely prepares a statement for every query, which takes longer than running it.
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(sql) {
      if (!statements.has(sql)) statements.set(sql, file.prepare(sql));
      return statements.get(sql)!;
    },
    close() {
      // Leaves the whole store in the one file, to be copied.
      file.exec('pragma wal_checkpoint(truncate)');
      file.close();
    },
  };
}

export function openSqlite(path: string): Database {
  let database: SqliteDatabase | undefined;
  return {
    async dialect() {
      database ??= await openFile(path);
      return new SqliteDialect({ database });
    },
    migrations: {},
    limiter: (limit) => new RateLimiterMemory(limit),
    close: async () => database?.close(),
  };
}
