// Nobody gets what is not theirs: each try is refused, changes nothing and disturbs no other room.

import { once } from 'node:events';
import { freshRoomSecret, MAX_CHANGES_A_MINUTE, PROTOCOL_VERSION } from '@boneyard/dealer/room';
import { expect, test } from 'vitest';
import { SETUP } from './support/client.js';
import { dealtPair, returning, serve } from './support/fixture.js';

const codeOf = async (answer) => (await answer).refusal?.code;
const closing = async ({ socket }) => (await once(socket, 'disconnect'))[0];

const TRIES = {
  'a command for another seat': [
    'outOfTurn',
    ({ mover, waiter }) =>
      waiter.send({ ...mover.next(), seat: mover.view.match.seat, person: mover.view.you }),
  ],
  'a play out of turn': [
    'outOfTurn',
    ({ waiter }) => waiter.send({ type: 'act', at: 0, action: waiter.view.match.hand.tiles[0] }),
  ],
  'a tile that is not held': [
    'illegal',
    ({ mover, waiter }) =>
      mover.send({ type: 'act', at: 0, action: waiter.view.match.hand.tiles[0] }),
  ],
  'words that are no action': [
    'illegal',
    ({ mover }) => mover.send({ type: 'act', at: 0, action: '__proto__' }),
  ],
  'a play for another position': ['stale', ({ mover }) => mover.send({ ...mover.next(), at: 1 })],
  'a command from before the match': ['stale', ({ mover }) => mover.send({ type: 'giveUp' }, 3)],
  "a server's own command": [
    'malformed',
    ({ waiter }) =>
      waiter.send({ type: 'computerActs', at: 0, action: 'pass', bot: 'easy', build: '0' }),
  ],
  'a guessed secret': [
    'wrongSecret',
    ({ stranger, ana }) => stranger.ask('enter', { room: ana.room, secret: freshRoomSecret() }),
  ],
  "the room's id as a secret": [
    'wrongSecret',
    ({ stranger, ana }) => stranger.ask('enter', { room: ana.room, secret: ana.room }),
  ],
  "a move with a seat's lasting secret": [
    'lapsed',
    ({ stranger, ana }) =>
      stranger.ask('move', {
        room: ana.room,
        ticket: ana.secret,
        secret: freshRoomSecret(),
      }),
  ],
  'a missing secret': [
    'malformed',
    ({ stranger, ana }) => stranger.ask('enter', { room: ana.room }),
  ],
  'a command without entering': [
    'notEntered',
    ({ stranger, mover }) => stranger.send(mover.next(), mover.view.number),
  ],
  'a guessed room': ['noRoom', ({ stranger }) => stranger.ask('peek', { room: freshRoomSecret() })],
  "a watcher's play": ['noSeat', ({ watcher, mover }) => watcher.send(mover.next())],
  "a watcher's giving up": ['noSeat', ({ watcher }) => watcher.send({ type: 'giveUp' })],
  'an unknown request': ['malformed', ({ mover }) => mover.ask('constructor', {})],
  'a request with no data': ['malformed', ({ mover }) => mover.socket.emitWithAck('command')],
  'a request of bytes': ['malformed', ({ mover }) => mover.ask('command', Buffer.from('6-6'))],
  'an unknown level': [
    'malformed',
    ({ stranger }) =>
      stranger.ask('create', {
        secret: stranger.secret,
        name: '',
        setup: { ...SETUP, level: 'god' },
      }),
  ],
  'rules that can hardly end': [
    'badRules',
    ({ stranger }) =>
      stranger.ask('create', {
        secret: stranger.secret,
        name: '',
        setup: { table: 'club-block-2', house: { entry: 50 }, level: 'easy' },
      }),
  ],
  'markup in a name': [
    'nameNotText',
    ({ stranger, ana }) =>
      stranger.ask('join', { room: ana.room, secret: stranger.secret, name: '<img src=x>' }),
  ],
  'a name that is too long': [
    'nameTooLong',
    ({ stranger, ana }) =>
      stranger.ask('join', { room: ana.room, secret: stranger.secret, name: 'a'.repeat(25) }),
  ],
};

/** Runs a try beside two matches, and checks that neither has moved and both go on. */
async function harmless(attempt) {
  const server = await serve();
  const [room, other] = await Promise.all([dealtPair(server), dealtPair(server)]);
  const watcher = await server.client().join(room.ana.room, 'Caro');
  await room.mover.until(({ number }) => number === watcher.view.number);
  await room.waiter.until(({ number }) => number === watcher.view.number);
  const before = [room.mover.view.number, other.mover.view.number];
  const stranger = server.client();
  await once(stranger.socket, 'connect');
  await attempt({ ...room, watcher, stranger, server });
  expect(stranger.view).toBeUndefined();
  const answers = await Promise.all([room, other].map(({ mover }) => mover.send(mover.next())));
  expect(answers).toEqual(before.map((number) => ({ number: number + 1 })));
}

test("what is not a person's to ask is refused, with its reason", () =>
  harmless(async (scene) => {
    for (const [name, [code, attempt]] of Object.entries(TRIES)) {
      const message = expect.stringMatching(/\w+ \w+/);
      expect((await attempt(scene)).refusal, name).toEqual({ code, message });
    }
  }));

test("one person's changes are limited over all their connections, and cost the others nothing", async () => {
  const server = await serve();
  const { mover, waiter } = await dealtPair(server);
  const tabs = await Promise.all(Array.from({ length: 8 }, () => returning(mover, server)));
  const answers = await Promise.all(
    tabs.flatMap((tab) =>
      Array.from({ length: MAX_CHANGES_A_MINUTE / 8 }, () => tab.send({ type: 'withdraw' })),
    ),
  );
  expect(answers.at(-1).refusal).toMatchObject({
    code: 'tooFast',
    wait: expect.toSatisfy((wait) => wait > 1000),
  });
  expect(await codeOf(mover.send(mover.next()))).toBeUndefined();
  expect(await codeOf(waiter.send({ type: 'giveUp' }))).toBeUndefined();
});

test('a connection that stays idle in no room is closed, and one in a room is not', async () => {
  const server = await serve({ idleTime: 300 });
  const ana = await server.client().create();
  const beto = await server.client().join(ana.room);
  await ana.send({ type: 'remove', person: beto.view.you });
  const reasons = await Promise.all([beto, server.client()].map(closing));
  expect(reasons).toEqual(['io server disconnect', 'io server disconnect']);
  expect(await ana.ask('ping', {})).toEqual({});
});

test('a message that asks for no answer is refused too', () =>
  harmless(async ({ mover }) => {
    mover.socket.emit('command', { after: mover.view.number, command: mover.next() });
    expect((await once(mover.socket, 'refused'))[0].code).toBe('malformed');
  }));

test('a message over 4 KB closes its connection, and one just under does not', () =>
  harmless(async ({ stranger }) => {
    expect(await codeOf(stranger.ask('peek', { room: 'a'.repeat(4000) }))).toBe('malformed');
    stranger.socket.emit('peek', { room: 'a'.repeat(4096) }, () => undefined);
    expect(await closing(stranger)).toMatch(/^transport/);
  }));

test('a message that is not JSON closes its connection', () =>
  harmless(async ({ stranger }) => {
    stranger.socket.io.engine.write('2["peek",{');
    expect(await closing(stranger)).toMatch(/^transport/);
  }));

test('a flood is told how long to wait, and is cut off if it goes on', () =>
  harmless(async ({ stranger, ana }) => {
    const flood = (length) =>
      Array.from({ length }, () => stranger.socket.emitWithAck('peek', { room: ana.room }));
    const answers = await Promise.all(flood(30));
    expect(answers.filter(({ preview }) => preview)).toHaveLength(20);
    expect(answers.at(-1).refusal).toMatchObject({
      code: 'tooFast',
      wait: expect.toSatisfy((wait) => wait > 0 && wait <= 1000),
    });
    void Promise.allSettled(flood(500));
    expect(await closing(stranger)).toBe('io server disconnect');
  }));

async function connectionRefusal(server, options) {
  const { socket } = server.client(options);
  return new Promise((resolve) =>
    socket
      .on('connect', () => resolve(undefined))
      .on('connect_error', ({ data }) => resolve(data.code)),
  );
}
const from = (origin, more) => ({ extraHeaders: { origin, ...more } });

test('a page from another origin is refused', () =>
  harmless(async ({ server }) => {
    expect(await connectionRefusal(server, from(new URL(server.url).origin))).toBeUndefined();
    for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
      expect(
        await connectionRefusal(server, from(origin, { 'x-forwarded-host': 'other.example' })),
      ).toBe('origin');
    }
  }));

test('--origin admits that site and no other', async () => {
  const server = await serve({ origin: ['https://game.example'] });
  expect(await connectionRefusal(server, from('https://game.example'))).toBeUndefined();
  expect(await connectionRefusal(server, from('https://game.example.org'))).toBe('origin');
});

test('a page of another protocol version is told which side is old', async () => {
  const server = await serve();
  expect(await connectionRefusal(server, { auth: { version: PROTOCOL_VERSION - 1 } })).toBe(
    'oldPage',
  );
  expect(await connectionRefusal(server, { auth: { version: PROTOCOL_VERSION + 1 } })).toBe(
    'oldServer',
  );
});

test('a play sent twice at once, from two tabs, is made once', async () => {
  const server = await serve();
  const { mover, waiter } = await dealtPair(server);
  const tab = await returning(mover, server);
  const [play, after] = [mover.next(), mover.view.number];
  const codes = await Promise.all(
    [mover, tab, mover].map((each) => codeOf(each.send(play, after))),
  );
  expect(codes.toSorted()).toEqual(['stale', 'stale', undefined]);
  expect((await waiter.until(({ match }) => match.at > 0)).match.hand.steps).toHaveLength(1);
});

test("a person cannot pass a play off as a computer's", async () => {
  const { mover } = await dealtPair(await serve());
  await mover.send({ ...mover.next(), by: { bot: 'hard', build: '0' } });
  expect(mover.view.match.at).toBe(1);
  expect(mover.view.match.record.players).toEqual([{ name: 'Ana' }, { name: 'Beto' }]);
});

async function createsFrom(server, addresses) {
  const codes = [];
  for (const address of addresses) {
    const client = server.client({ extraHeaders: { 'x-forwarded-for': address } });
    const { refusal } = await client.ask('create', {
      secret: client.secret,
      name: '',
      setup: SETUP,
    });
    codes.push(refusal ? `${refusal.code} ${Math.round(refusal.wait / 60_000)}` : 'made');
  }
  return codes;
}

test('new rooms are limited by address, whatever a client says that its address is', async () => {
  const codes = await createsFrom(await serve({ roomsPerHour: 2 }), [
    '192.0.2.1',
    '192.0.2.2',
    '192.0.2.3',
  ]);
  expect(codes).toEqual(['made', 'made', 'tooManyRooms 60']);
});

test('an address that the proxy gives with a port is still that address', async () => {
  const addresses = ['192.0.2.1:1', '192.0.2.2:1', '192.0.2.1:2', '[2001:db8::1]:1', '2001:db8::2'];
  const codes = await createsFrom(await serve({ roomsPerHour: 1, trustProxy: true }), addresses);
  expect(codes).toEqual(['made', 'made', 'tooManyRooms 60', 'made', 'tooManyRooms 60']);
});

test('with --trust-proxy the address is the one that the proxy added, and an IPv6 network is one', async () => {
  const addresses = [
    '192.0.2.1',
    '192.0.2.2',
    '192.0.2.9, 192.0.2.1',
    '2001:db8::1',
    '2001:db8::2',
    '2001:db8:0:1::1',
  ];
  const codes = await createsFrom(await serve({ roomsPerHour: 1, trustProxy: true }), addresses);
  expect(codes).toEqual(['made', 'made', 'tooManyRooms 60', 'made', 'tooManyRooms 60', 'made']);
});
