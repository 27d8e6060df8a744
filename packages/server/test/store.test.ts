import { join } from 'node:path';
import { hash } from '@boneyard/engine';
import { sql, Kysely } from 'kysely';
import Libsql from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { StoredRoom } from '../dist/rooms/stored-room.js';
import { openSqlite } from '../dist/store/sqlite.js';
import { PAGE, Store } from '../dist/store/store.js';
import { SETUP } from './support/client.js';
import { edit, returning, scratch, serve, setDate, valueIn } from './support/fixture.js';
import { expectRoomsToPlayOn, storedBy } from './support/stored.js';

function openFile() {
  const file = { store: join(scratch(), 'rooms.db') };
  const database = openSqlite(file.store);
  onTestFinished(database.close);
  return { file, database, store: new Store(database) };
}

const CREATE = { command: { type: 'create', key: 'key', name: '', setup: SETUP } };

test.each([1, 2])('the rooms of a version %i store open whole, and play on', async (version) => {
  const store = join(scratch(), 'rooms.db');
  edit({ store }, storedBy(version).sql);
  await (await expectRoomsToPlayOn(version, store)).stop();
  const [person] = storedBy(version).rooms.at(-1);
  const { view } = await returning(person, await serve({ store }));
  expect(view.match.at).toBeGreaterThan(person.view.match.at);
});

test('a long room of version 1 opens, with names that today would be refused', async () => {
  const file = { store: join(scratch(), 'rooms.db') };
  const { sql: dump, time, rooms } = storedBy(1);
  const [{ room, secret, notes }] = rooms[0];
  const rename = JSON.stringify({ time, person: 1, command: { type: 'rename', name: '\u200b' } });
  edit(
    file,
    `${dump} with recursive n(i) as (select ${notes.number + 1} union all select i + 1 from n where i < 350)
    insert into commands select '${room}', i, '${rename}' from n`,
  );
  setDate(time);
  const { view } = await returning({ room, secret }, await serve(file));
  expect(view.people[0].name).toBe('\u200b');
});

test('a commit waits for the disk', async () => {
  const db = new Kysely({ dialect: await openFile().database.dialect() });
  const { rows } = await sql`select synchronous from pragma_synchronous`.execute(db);
  expect(rows).toEqual([{ synchronous: 2 }]);
});

test('rooms that write at once share a commit, and each is told of its own entry', async () => {
  const { store } = openFile();
  const ids = ['a', 'b', 'c'];
  for (const id of ids) await store.keep(id, Date.now());
  await store.append({ room: 'b', number: 1, entry: 'first' });
  const log = vi.spyOn(Object.getPrototypeOf(new Libsql(':memory:')), 'exec');
  onTestFinished(() => log.mockRestore());
  const stored = await Promise.all(
    ids.map((room) => store.append({ room, number: 1, entry: 'x' })),
  );
  expect(stored).toEqual([true, false, true]);
  expect(log.mock.calls.flat()).toEqual(['begin immediate', 'commit']);
});

test('a room keeps at most two pages of entries, and a server that fell far behind catches up', async () => {
  const { file, store } = openFile();
  const [writer, reader] = [0, 1].map(() => new StoredRoom(hash('room'), store));
  const rename = (stored, name) =>
    stored.append(({ number }) => ({
      person: 1,
      after: number,
      command: { type: 'rename', name },
    }));
  await writer.tryAppend(CREATE);
  await reader.catchUp();
  while (writer.number < 3.5 * PAGE) await rename(writer, `Ana ${writer.number}`);
  expect(valueIn(file, 'select count(*) from entries')).toBeLessThanOrEqual(2 * PAGE);
  expect((await rename(reader, 'Last')).number).toBe(writer.number + 1);
  await writer.catchUp();
  expect(writer.room).toEqual(reader.room);
});

test('a stored room whose rules can hardly end is refused another match', async () => {
  const { file, store } = openFile();
  const [room, secret] = [hash('room').slice(0, 32), hash('secret').slice(0, 32)];
  const setup = { table: 'club-block-2', house: { entry: 50 }, level: 'easy' };
  await new StoredRoom(room, store).tryAppend({
    command: { ...CREATE.command, key: hash(secret), setup },
  });
  const ana = await returning({ room, secret }, await serve(file));
  for (const type of ['start', 'rematch'])
    expect((await ana.send({ type })).refusal.code).toBe('badRules');
});
