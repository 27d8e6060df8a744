import { ARRIVAL_TIME, BAR_TIME, CODE_LIFE, freshRoomSecret } from '@boneyard/dealer/room';
import { expect, test } from 'vitest';
import { deal, SETUP } from './support/client.js';
import {
  codeOf,
  expectGuessesToRunOut,
  expectSeekersToMeet,
  findGame,
  tablesOn,
} from './support/finding.js';
import { edit, returning, serve, setDate, valueIn } from './support/fixture.js';

async function openTable(client, setup) {
  await client.create(setup);
  await client.send({ type: 'setOpen', isOpen: true });
  return client;
}

test("a lobby's code leads to its room however it is typed, until the start or for an hour", async () => {
  const server = await serve();
  const ana = await server.client().create();
  const beto = await server.client().join(ana.room);
  const lookUp = (code) => server.client().ask('lookUp', { code });
  const [{ roomCode }, second] = await Promise.all([ana, beto].map(codeOf));
  expect(second.roomCode).toBe(roomCode);
  expect(await lookUp(` ${[...roomCode.toLowerCase()].join(' ')}`)).toEqual({ room: ana.room });
  expect((await lookUp('O0I1')).refusal.code).toBe('noCode');
  expect((await codeOf(Object.assign(server.client(), { room: ana.room }))).refusal.code).toBe(
    'wrongSecret',
  );

  setDate(Date.now() + CODE_LIFE);
  expect((await lookUp(roomCode)).refusal.code).toBe('noCode');
  // Their connections take the jump in time for a silence.
  const [host, guest] = await Promise.all([ana, beto].map((each) => returning(each, server)));
  const next = (await codeOf(host)).roomCode;
  expect(await lookUp(next)).toEqual({ room: ana.room });
  await deal([host, guest]);
  expect((await lookUp(next)).refusal.code).toBe('noCode');
  await host.send({ type: 'giveUp' });
  await host.send({ type: 'toLobby' });
  expect((await lookUp(next)).refusal.code).toBe('noCode');
});

test('an address has twenty wrong tries, even all at once', async () =>
  expectGuessesToRunOut([await serve()]));

test('a room is listed only while it asks to be, has a free seat, and its host is there', async () => {
  const server = await serve();
  const stranger = server.client();
  const ana = await server.client().create({ table: 'partners' });
  const beto = await server.client().join(ana.room);
  expect((await beto.send({ type: 'setOpen', isOpen: true })).refusal.code).toBe('notHost');
  expect(await tablesOn(stranger)).toEqual([]);
  const uninvited = { room: ana.room, secret: stranger.secret, name: '', isFromList: true };
  expect((await stranger.ask('join', uninvited)).refusal.code).toBe('notOpen');

  await ana.send({ type: 'setOpen', isOpen: true });
  expect(await tablesOn(stranger)).toEqual([
    {
      room: ana.room,
      setup: { ...SETUP, table: 'partners', clock: 60 },
      names: ['Ana', 'Beto'],
      freeSeats: 2,
    },
  ]);
  ana.close();
  await beto.until(({ people }) => people[0].awaySince);
  expect(await tablesOn(stranger)).toEqual([]);
  const back = await returning(ana, server);
  for (const [command, listed] of [
    [{ type: 'setUp', setup: SETUP }, 0],
    [{ type: 'setUp', setup: { ...SETUP, table: 'cuban' } }, 1],
    [{ type: 'setOpen', isOpen: false }, 0],
    [{ type: 'setOpen', isOpen: true }, 1],
    [{ type: 'start' }, 0],
  ]) {
    await back.send(command);
    expect(valueIn(server, 'select count(*) from listings')).toBe(listed);
    expect(await tablesOn(stranger)).toHaveLength(listed);
  }
});

test('rows that a crash left in the index list nothing, and are removed', async () => {
  const server = await serve();
  const ana = await server.client().create();
  edit(
    server,
    `insert into listings values ('${ana.room}', '${SETUP.table}', 0, 1), ('gone', 'cuban', 0, 1)`,
  );
  expect(await tablesOn(ana)).toEqual([]);
  expect(valueIn(server, 'select count(*) from listings')).toBe(0);
});

test('people who look for a game at the same moment fill tables', async () =>
  expectSeekersToMeet([await serve()]));

test('a game is found at the oldest room of its table, and not where the host never came', async () => {
  const server = await serve();
  const ghost = server.client();
  await ghost.ask('find', { secret: ghost.secret, name: '', setup: SETUP });
  expect(await tablesOn(ghost)).toEqual([]);
  setDate(Date.now() + ARRIVAL_TIME);
  await openTable(server.client(), { table: 'cuban' });
  const oldest = await openTable(server.client());
  setDate(Date.now() + 1000);
  await openTable(server.client());
  expect((await findGame(server.client())).room).toBe(oldest.room);
});

test.each([
  ['from another address, in a new browser', '192.0.2.2', freshRoomSecret()],
  ["at the host's own address, in the same browser", '192.0.2.1', 'b'.repeat(32)],
])('someone who was removed stays out for an hour: %s', async (_, address, visitor) => {
  const server = await serve({ trustProxy: true });
  const from = (each) => server.client({ extraHeaders: { 'x-forwarded-for': each } });
  const ana = await openTable(from('192.0.2.1'), { table: 'partners' });
  const join = (client, as) =>
    client.ask('join', { room: ana.room, secret: freshRoomSecret(), name: '', visitor: as });
  const beto = from(address);
  await join(beto, 'b'.repeat(32));
  const { people } = await ana.until((view) => view.people.length === 2);
  await ana.send({ type: 'remove', person: people[1].id });

  expect(await tablesOn(beto, visitor)).toEqual([]);
  expect((await join(beto, visitor)).refusal.code).toBe('removed');
  const setup = { ...SETUP, table: 'partners' };
  expect(await beto.ask('find', { secret: beto.secret, name: '', setup, visitor })).toMatchObject({
    isNew: true,
  });
  expect(await join(from('192.0.2.1'), freshRoomSecret())).toEqual({});
  setDate(Date.now() + BAR_TIME);
  expect(await join(from(address), visitor)).toEqual({});
});

test('a server without open tables lists none, and still has codes', async () => {
  const ana = await (await serve({ openTables: false })).client().create();
  const answers = [
    await ana.send({ type: 'setOpen', isOpen: true }),
    await ana.ask('openTables', {}),
    await ana.ask('find', { secret: freshRoomSecret(), name: '', setup: SETUP }),
  ];
  expect(answers.map(({ refusal }) => refusal.code)).toEqual(Array(3).fill('noOpenTables'));
  expect((await codeOf(ana)).roomCode).toHaveLength(6);
});
