// A store that has lost commands, or that another release has written.

import { observe } from '@boneyard/dealer/room';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { dealtPair, returning, serve, stoppedOnComputersTurn } from './support/fixture.js';

function edit({ store }, statement) {
  const file = new Libsql(store);
  file.exec(statement);
  file.close();
}

async function afterLosingAPlay() {
  const server = await serve();
  const { mover, waiter } = await dealtPair(server);
  const { number } = await mover.send(mover.next());
  await waiter.until((view) => view.number === number);
  edit(server, `delete from commands where number = ${number}`);
  return { server, mover, waiter };
}

test('a room whose store loses commands goes on from the earlier position', async () => {
  const { mover } = await afterLosingAPlay();
  const { notes } = mover;
  const view = await mover.until(({ match }) => match.at === 0);
  expect(view.time).toBeGreaterThan(notes.time);
  expect(observe(notes, view).isBehind).toBeUndefined();
  expect((await mover.send(mover.next())).refusal).toBeUndefined();
});

test('no command is stored after one that was lost', async () => {
  const { server, waiter } = await afterLosingAPlay();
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

test('a room that cannot be folded is refused for good, and the others are still listed', async () => {
  const first = await serve();
  const [ana, beto] = [await first.client().create(), await first.client().create({}, 'Beto')];
  await first.stop();
  edit(first, `update commands set entry = replace(entry, '"Ana"', '"${'a'.repeat(25)}"')`);
  const menu = (await serve({ store: first.store })).client();
  const asked = [ana, beto].map(({ room, secret }) => ({ room, secret }));
  expect((await menu.ask('enter', asked[0])).refusal.code).toBe('unreadable');
  expect((await menu.ask('list', { rooms: asked })).rooms).toMatchObject([
    { refusal: { code: 'unreadable' } },
    { summary: { names: ['Beto'] } },
  ]);
});

test('a server leaves the turn of a build that it lacks, and logs that once', async () => {
  const { first, ana } = await stoppedOnComputersTurn();
  const { build } = ana.view.match.seats[1].computer;
  edit(first, `update commands set entry = replace(entry, '${build}', 'newer')`);
  const server = await serve({ store: first.store });
  const back = await returning(ana, server);
  await back.send({ type: 'say', phrase: 'hello' });
  expect(server.lines).toEqual([expect.stringContaining('easy@newer')]);
  expect(back.view.match.at).toBe(ana.view.match.at);
});
