// A store that is locked or damaged, has lost entries, or was written by another release.

import { closeSync, copyFileSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { observe } from '@boneyard/dealer/room';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import {
  dealtPair,
  edit,
  healthOf,
  returning,
  scratch,
  serve,
  stoppedOnComputersTurn,
  valueIn,
} from './support/fixture.js';

async function afterLosingAPlay(sweepInterval) {
  const server = await serve({ sweepInterval });
  const { mover, waiter } = await dealtPair(server);
  const { number } = await mover.send(mover.next());
  await waiter.until((view) => view.number === number);
  edit(server, `delete from entries where number = ${number}`);
  return { server, mover, waiter };
}

test('a room whose store loses commands goes on from the earlier position', async () => {
  const { mover } = await afterLosingAPlay(50);
  const { notes } = mover;
  const view = await mover.until(({ match }) => match.at === 0);
  expect(view.time).toBeGreaterThan(notes.time);
  expect(observe(notes, view).isBehind).toBeUndefined();
  expect((await mover.send(mover.next())).refusal).toBeUndefined();
});

test('no command is stored after one that was lost', async () => {
  const { server, waiter } = await afterLosingAPlay(60_000);
  expect((await waiter.send(waiter.next())).refusal.code).toBe('stale');
  await server.stop();
  const back = await returning(waiter, await serve({ store: server.store }));
  expect(back.view.match.at).toBe(0);
});

test('a store that a later release has migrated is refused', async () => {
  const first = await serve();
  await first.stop();
  edit(first, "insert into kysely_migration values ('9999-later', '2100-01-01T00:00:00.000Z')");
  const server = await serve({ store: first.store });
  await expect(server.client().create()).rejects.toThrow('cannot be reached');
  expect(server.lines).toEqual([expect.stringContaining('9999-later')]);
});

test('after another program has held the lock, what is acknowledged is committed', async () => {
  const server = await serve({ sweepInterval: 60_000 });
  const other = new Libsql(server.store);
  other.exec('begin immediate');
  await expect(server.client().create()).rejects.toThrow('cannot be reached');
  expect(await healthOf(server)).toBe(503);
  other.exec('commit');
  other.close();
  const { mover } = await dealtPair(server);
  const { number } = await mover.send(mover.next());
  expect(valueIn(server, 'select max(number) from entries')).toBe(number);
});

test('a stop that cannot move the log into the file says so, and loses nothing', async () => {
  const server = await serve();
  const reader = new Libsql(server.store);
  reader.exec('begin; select count(*) from entries');
  const ana = await server.client().create();
  await server.stop();
  reader.exec('commit');
  reader.close();
  expect(server.lines.at(-2)).toContain('-wal file');
  await returning(ana, await serve({ store: server.store }));
});

test('a store that has met a damaged page never reports itself healthy again', async () => {
  const first = await serve();
  const ana = await first.client().create();
  await first.stop();
  const page = valueIn(first, "select rootpage from sqlite_master where name = 'entries'");
  const store = join(scratch(), 'rooms.db');
  copyFileSync(first.store, store);
  const file = openSync(store, 'r+');
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (page - 1) * 4096);
  closeSync(file);
  const server = await serve({ store });
  await expect(returning(ana, server)).rejects.toThrow('cannot be reached');
  const checkIn = () => valueIn(server, 'select seen_at from servers');
  for (let sweeps = 0; sweeps < 2; sweeps++) await expect.poll(checkIn).toBeGreaterThan(checkIn());
  expect(await healthOf(server)).toBe(503);
  expect(server.lines).toEqual([expect.stringContaining('the store is damaged')]);
});

test('a stored room is not judged again, so it opens under a stricter rule', async () => {
  const first = await serve();
  const ana = await first.client().create();
  await first.stop();
  edit(first, `update entries set entry = replace(entry, '"Ana"', '"${'a'.repeat(25)}"')`);
  const { view } = await returning(ana, await serve({ store: first.store }));
  expect(view.people[0].name).toHaveLength(25);
});

test.each([
  ['is cut short', 'update entries set entry = substr(entry, 1, 30) where number = 2'],
  ['is empty', "update entries set entry = '{}' where number = 2"],
  ['is missing', 'delete from entries where number = 1'],
  [
    'is of a later version',
    `update entries set entry = replace(entry, '"version":2', '"version":3') where true`,
  ],
])(
  'a room with an entry that %s is refused and logged, and the others are still listed',
  async (_, statement) => {
    const first = await serve();
    const [ana, beto] = [await first.client().create(), await first.client().create({}, 'Beto')];
    await first.stop();
    edit(first, `${statement} and room = '${ana.room}'`);
    const server = await serve({ store: first.store });
    const menu = server.client();
    const asked = [ana, beto].map(({ room, secret }) => ({ room, secret }));
    expect((await menu.ask('enter', asked[0])).refusal.code).toBe('unreadable');
    expect((await menu.ask('list', { rooms: asked })).rooms).toMatchObject([
      { refusal: { code: 'unreadable' } },
      { summary: { names: ['Beto'] } },
    ]);
    expect(JSON.parse(server.lines[0])).toMatchObject({ room: ana.room.slice(0, 8) });
  },
);

test('a server leaves the turn of a build that it lacks, and logs that once', async () => {
  const { first, ana } = await stoppedOnComputersTurn();
  const { build } = ana.view.match.seats[1].computer;
  edit(first, `update entries set entry = replace(entry, '${build}', 'newer')`);
  const server = await serve({ store: first.store });
  const back = await returning(ana, server);
  await back.send({ type: 'say', phrase: 'hello' });
  expect(server.lines).toEqual([expect.stringContaining('easy@newer')]);
  expect(back.view.match.at).toBe(ana.view.match.at);
});
