import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILDS, chooseAction, verifyRecord } from '@boneyard/ai-wasm';
import { freshRoomSecret, ROOM_LIFE, viewFor } from '@boneyard/dealer/room';
import { currentHand, hash, isOver, viewOf } from '@boneyard/engine';
import { expect, test } from 'vitest';
import { openSqlite } from '../dist/store/sqlite.js';
import { Store } from '../dist/store/store.js';
import { StoredRoom } from '../dist/rooms/stored-room.js';
import { deal, playOut, SETUP } from './support/client.js';
import {
  dealtPair,
  returning,
  scratch,
  serve,
  setDate,
  stoppedOnComputersTurn,
  valueIn,
} from './support/fixture.js';

const POLL = { timeout: 20_000 };

test('two people and two computers play a match that audits, and the log holds none of its secrets', async () => {
  const server = await serve();
  const { ana, beto } = await dealtPair(server, {
    table: 'cuban',
    house: { allPass: 10 },
    target: 1,
    level: 'medium',
  });
  const watcher = await server.client().join(ana.room, 'Caro');
  expect(watcher.view.match.hand).toMatchObject({ tiles: [], legal: [] });
  const { record } = await playOut([ana, beto, watcher]);
  expect(await verifyRecord(record)).toMatchObject({ ok: true, audited: true, people: [0, 1] });
  expect([ana, beto, watcher].map(({ notes }) => notes.discrepancy)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  const logged = server.lines
    .map((line) => JSON.parse(line))
    .map(({ time: _time, hostname: _host, ...rest }) => rest);
  expect(logged.map(({ msg }) => msg)).toEqual(['room created', 'match started']);
  expect(JSON.stringify(logged)).not.toMatch(/[0-9a-f]{16}|\d-\d|Ana/);
});

test('a computer that peeks is caught by the audit, though every deal is true', async () => {
  const store = new Store(openSqlite(join(scratch(), 'rooms.db')));
  const stored = new StoredRoom('f'.repeat(32), store);
  const ask = (command) => stored.append((room) => ({ person: 1, after: room.number, command }));
  const part = '0123456789abcdef';
  await stored.tryAppend({
    command: {
      type: 'create',
      key: 'key',
      name: '',
      setup: { ...SETUP, target: 100, level: 'medium' },
    },
  });
  await ask({ type: 'start' });
  await stored.tryAppend({ command: { type: 'seal', secret: hash('secret'), builds: BUILDS } });
  await ask({ type: 'commit', hash: hash(part) });
  await ask({ type: 'reveal', part });
  while (!isOver(stored.room.match.match)) {
    const { at, match } = stored.room.match;
    const hand = currentHand(match);
    if (hand.outcome) {
      await ask({ type: 'nextHand', at });
      continue;
    }
    const view = viewOf(hand);
    // It prefers a tile whose high number the person lacks, and otherwise plays as Medium would.
    const heldBy = (action) => hand.held[0].filter((tile) => tile.includes(action[0])).length;
    const honest = await chooseAction('medium', view);
    const action = [honest, ...view.legal].toSorted((a, b) => heldBy(a) - heldBy(b))[0];
    if (hand.turn === 0) await ask({ type: 'act', at, action: view.legal[0] });
    else
      await stored.tryAppend({
        command: { type: 'computerActs', at, action, bot: 'medium', build: BUILDS.medium },
      });
  }
  const { record } = viewFor(stored.room, stored.room.people[0]).match;
  expect((await verifyRecord(record)).problem.reason.code).toBe('computerDiffers');
});

test('a repeated create, join or move does what the first did and no more', async () => {
  const server = await serve({ roomsPerHour: 1 });
  const ana = await server.client().create();
  const { room } = ana;
  expect((await ana.create()).room).toBe(room);
  const beto = await (await server.client().join(room)).join(room);
  const move = { room, ticket: freshRoomSecret(), secret: freshRoomSecret() };
  await beto.send({ type: 'offerMove', hash: hash(move.ticket) });
  expect([await ana.ask('move', move), await ana.ask('move', move)]).toEqual([{}, {}]);
  expect(ana.view.people.map(({ name }) => name)).toEqual(['Ana', 'Beto']);
});

test('a seat moves to another device, and the old one is told and shut out', async () => {
  const server = await serve();
  const { mover } = await dealtPair(server);
  const tablet = server.client();
  const [{ room }, ticket] = [mover, freshRoomSecret()];
  await mover.send({ type: 'offerMove', hash: hash(ticket) });
  expect((await tablet.ask('enter', { room, secret: ticket })).refusal.code).toBe('wrongSecret');
  await tablet.ask('move', { room, ticket, secret: tablet.secret });
  expect((await tablet.enter(mover.room)).view.match.hand.tiles).toEqual(
    mover.view.match.hand.tiles,
  );
  expect((await mover.send(mover.next())).refusal.code).toBe('moved');
  expect(mover.gone.code).toBe('moved');
  expect((await tablet.send(tablet.next())).refusal).toBeUndefined();
});

test('everyone sees who is connected, and a second tab keeps a person so', async () => {
  const server = await serve();
  const { ana, beto } = await dealtPair(server);
  const tab = await returning(beto, server);
  beto.close();
  await tab.send({ type: 'say', phrase: 'hello' });
  expect((await ana.until(({ talk }) => talk.length > 0)).people[1].awaySince).toBeUndefined();
  tab.close();
  await ana.until(({ people }) => people[1].awaySince !== undefined);
});

test("the link shows the table and no tiles, and a person's list says whose turn it is", async () => {
  const server = await serve();
  const { mover, waiter } = await dealtPair(server);
  const { room } = mover;
  const menu = server.client();
  expect(await menu.ask('peek', { room })).toEqual({
    preview: {
      phase: 'match',
      setup: SETUP,
      names: ['Ana', 'Beto'],
      hasFreeSeat: false,
      isOver: false,
    },
  });
  const asked = [mover, waiter, menu].map(({ secret }) => ({ room, secret }));
  const { rooms } = await menu.ask('list', {
    rooms: [...asked, { room: menu.secret, secret: menu.secret }],
  });
  expect(rooms.map(({ summary, refusal }) => refusal?.code ?? summary.isYourTurn)).toEqual([
    true,
    false,
    'wrongSecret',
    'noRoom',
  ]);
});

test('a match goes on where it was after a restart, from a file that holds no secret of a seat', async () => {
  const first = await serve();
  const { mover, waiter } = await dealtPair(first);
  await mover.send(mover.next());
  await first.stop();
  expect(readFileSync(first.store, 'latin1')).toContain(hash(mover.secret));
  expect(readFileSync(first.store, 'latin1')).not.toContain(mover.secret);
  if (process.platform !== 'win32') expect(statSync(first.store).mode & 0o077).toBe(0);
  const back = await returning(mover, await serve({ store: first.store }));
  expect(back.view.match).toEqual(mover.view.match);
  expect(back.view.people[waiter.view.match.seat].awaySince).toBeDefined();
});

test("a computer's turn that a stopped server left undone is taken up by the next", async () => {
  const { first, ana } = await stoppedOnComputersTurn();
  const back = await returning(ana, await serve({ store: first.store }));
  await back.until(({ match }) => match.at > ana.view.match.at);
});

test('an overdue clock is taken up', async () => {
  const { mover } = await dealtPair(await serve(), { clock: 30 });
  setDate(Date.now() + 32_000);
  const { match } = await mover.until((view) => view.match.at > 0);
  expect(match.record.players[match.seat].changes).toMatchObject([
    { hand: 1, action: 1, bot: 'medium' },
  ]);
});

test('a room is deleted 30 days after its last action', async () => {
  const first = await serve();
  const { ana } = await dealtPair(first);
  await first.stop();
  const made = Date.now();
  const rows = () => valueIn(first, 'select (select count(*) from rooms) + count(*) from entries');
  const server = await serve({ store: first.store });
  async function refusalAfter(time) {
    setDate(made + time);
    return (await server.client().ask('peek', { room: ana.room })).refusal?.code;
  }
  expect(await refusalAfter(ROOM_LIFE - 60_000)).toBeUndefined();
  expect(await refusalAfter(ROOM_LIFE + 1000)).toBe('noRoom');
  expect(rows()).toBeGreaterThan(0);
  setDate(made + ROOM_LIFE + 3_601_000);
  await expect.poll(rows, POLL).toBe(0);
});

test('a store that cannot be opened refuses rooms, the game is served, and rooms come once it can', async () => {
  const site = scratch();
  writeFileSync(join(site, 'index.html'), 'the game');
  const store = join(scratch(), 'rooms.db');
  writeFileSync(store, 'This file is not a database, and must be left as it is.');
  const server = await serve({ site, store });
  const health = async () => (await fetch(`${server.url}health`)).status;
  const ana = server.client();
  await expect(ana.create()).rejects.toThrow('the store of rooms cannot be reached');
  expect([await health(), await (await fetch(server.url)).text()]).toEqual([503, 'the game']);
  expect(server.lines).toEqual([expect.stringContaining('not a database')]);
  expect(readFileSync(store, 'utf8')).toMatch(/as it is\.$/);
  rmSync(store);
  await ana.create();
  await expect.poll(health, POLL).toBe(200);
});

test('someone who leaves a finished room from the menu does not hold up the rematch', async () => {
  const server = await serve();
  const { ana, beto } = await dealtPair(server);
  await ana.send({ type: 'giveUp' });
  await ana.send({ type: 'rematch' });
  const { room, secret } = beto;
  const menu = server.client();
  expect((await menu.ask('peek', { room })).preview.isOver).toBe(true);
  expect(await menu.ask('leave', { room, secret })).toEqual({});
  await ana.until(({ phase }) => phase === 'cut');
});

test("a person's eleventh tab is refused, and told why", async () => {
  const server = await serve();
  const ana = await server.client().create();
  await Promise.all(Array.from({ length: 9 }, () => returning(ana, server)));
  await expect(returning(ana, server)).rejects.toThrow('too many tabs');
});

test("the menu's list brings the result of a match that ended without its person", async () => {
  const server = await serve();
  const { ana, beto } = await dealtPair(server);
  const { room, secret, view } = beto;
  beto.close();
  await ana.send({ type: 'giveUp' });
  await ana.send({ type: 'toLobby' });
  await ana.send({ type: 'remove', person: view.you });
  await deal([ana]);
  const { rooms } = await server.client().ask('list', { rooms: [{ room, secret }] });
  expect(rooms).toMatchObject([
    {
      refusal: { code: 'removed' },
      result: { seal: view.match.seal, seat: 1, result: { kind: 'givenUp', side: 0 } },
    },
  ]);
});
