import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { SqliteDialect, type SqliteDatabase } from 'kysely';
import type Libsql from 'libsql';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Database } from './database.ts';

/** Each commit waits for the disk. A lock is waited for only briefly, since that stops the server. */
const PRAGMAS = `pragma busy_timeout = 200; pragma journal_mode = wal; pragma synchronous = full;
  pragma fullfsync = on; pragma foreign_keys = on`;

/** Loaded late, so that the game is still served where the native library cannot be. */
async function loadLibrary(): Promise<typeof Libsql> {
  try {
    return (await import('libsql')).default;
  } catch (error) {
    const [cause] = (error as Error).message.split('\n');
    throw new Error(
      `the package libsql, which keeps rooms in a file, is not installed or has no build for ${process.platform} ${process.arch}: install again with optional dependencies, or use --store postgres://… (${cause})`,
    );
  }
}

/**
 * libsql leaves a statement running when it meets a lock, and until that one is reset no other is
 * committed, with no error. So `begin` takes the lock, and only `commit` says that a write is stored.
 */
function withExplicitCommits(file: Libsql.Database): SqliteDatabase {
  // Kysely prepares a statement for every query, which takes longer than running it.
  const statements = new Map<string, Libsql.Statement>();
  function execute<Result>(sql: string, run: (statement: Libsql.Statement) => Result): Result {
    const writes = !sql.startsWith('select');
    try {
      if (writes) file.exec('begin immediate');
      const result = run(statements.get(sql)!);
      if (writes) file.exec('commit');
      return result;
    } catch (error) {
      statements.delete(sql);
      if (file.inTransaction) file.exec('rollback');
      throw error;
    }
  }
  return {
    prepare(sql) {
      if (!file.open) throw new Error('the store is closed');
      if (!statements.has(sql)) statements.set(sql, file.prepare(sql));
      return {
        reader: statements.get(sql)!.reader,
        all: (values) => execute(sql, (statement) => statement.all(values)),
        run: (values) => execute(sql, (statement) => statement.run(values)),
        iterate: (values) => execute(sql, (statement) => statement.all(values)).values(),
      };
    },
    close() {
      try {
        const [result] = file.pragma('wal_checkpoint(truncate)') as { busy: number }[];
        if (result!.busy) throw new Error('another program is using it');
      } catch (error) {
        const { message } = error as Error;
        throw new Error(
          `the latest plays are still in the store's -wal file, so keep that with it: ${message}`,
        );
      } finally {
        file.close();
      }
    },
  };
}

async function openFile(path: string): Promise<SqliteDatabase> {
  const Library = await loadLibrary();
  // It holds the secret chains, so only its owner may read it.
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(path, '', { flag: 'a', mode: 0o600 });
  const file = new Library(path);
  try {
    file.exec(PRAGMAS);
  } catch (error) {
    file.close();
    throw error;
  }
  return withExplicitCommits(file);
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
