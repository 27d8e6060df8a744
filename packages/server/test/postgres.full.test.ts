import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { verifyRecord } from '@boneyard/ai-wasm';
import { Client as Postgres } from 'pg';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { lacks } from '../../../test/support/needs.js';
import { openPostgres } from '../dist/store/postgres.js';
import { Store } from '../dist/store/store.js';
import { playOut, SETUP } from './support/client.js';
import { expectGuessesToRunOut, expectSeekersToMeet } from './support/finding.js';
import { clientOf, dealtPair, returning, serve, setDate } from './support/fixture.js';
import { expectRoomsToPlayOn, storedBy } from './support/stored.js';
import { INITDB, startPostgres } from './support/postgres.js';
import { spawnServer } from './support/process.js';

const POLL = { timeout: 30_000 };

describe.skipIf(lacks(INITDB))('two servers on one PostgreSQL', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
    return postgres.remove;
  });
  const pair = (options) =>
    Promise.all([0, 1].map(() => serve({ store: postgres.url, sweepInterval: 500, ...options })));

  async function query(text, url = postgres.url) {
    const client = new Postgres(url);
    await client.connect();
    return client.query(text).finally(() => client.end());
  }
  const listeners = async () =>
    (await query("select from pg_stat_activity where query like 'LISTEN%'")).rowCount;

  test('start together on an empty database, and share a match between their people', async () => {
    const [one, other] = await pair();
    const { ana, beto } = await dealtPair(one, { table: 'partners', target: 1 }, other);
    const { record } = await playOut([ana, beto]);
    expect(await verifyRecord(record)).toMatchObject({ ok: true, audited: true });
    expect(beto.view.match.record).toEqual(record);
    expect([...one.lines, ...other.lines].filter((line) => JSON.parse(line).level > 30)).toEqual(
      [],
    );
  });

  test('seat people together who look for a game at the same moment', async () =>
    expectSeekersToMeet(await pair()));

  test('give an address no more tries at a code than one does', async () =>
    expectGuessesToRunOut(await pair()));

  test('settle a race between a command and its repeat', async () => {
    const [one, other] = await pair();
    const { ana } = await dealtPair(one, {}, other);
    const tab = await returning(ana, other);
    const after = tab.view.number;
    const answers = await Promise.all(
      [ana, tab].map((each) => each.send({ type: 'giveUp' }, after)),
    );
    expect(answers.map(({ refusal }) => refusal?.code).toSorted()).toEqual(['stale', undefined]);
    expect([ana.view.tally, tab.view.tally]).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });

  test('share the limit on new rooms', async () => {
    const servers = await pair({ roomsPerHour: 1, trustProxy: true });
    const [ana, beto] = servers.map((server) =>
      server.client({ extraHeaders: { 'x-forwarded-for': '192.0.2.1' } }),
    );
    await ana.create();
    expect(
      (await beto.ask('create', { secret: beto.secret, name: '', setup: SETUP })).refusal.code,
    ).toBe('tooManyRooms');
    const { rows } = await query('select key from limits');
    for (const { key } of rows) expect(key).toMatch(/:[0-9a-f]{5}$/);
  });

  test('migrate the rooms of version 1, and forget the addresses that it kept', async () => {
    await query('create database old');
    const store = postgres.url.replace(/postgres$/, 'old');
    const { sql } = storedBy(1);
    const dump = sql
      .replace(/^pragma.*/, '')
      .replace(' references "rooms" ("id") on delete cascade', '');
    await query(
      `${dump}
      insert into kysely_migration values ('0001-rooms-libraries', '2026-12-28T08:30:39.000Z');
      create table socket_io_attachments (id bigserial unique, created_at timestamptz default now(), payload bytea);
      create table limits (key varchar(255) primary key, points integer not null default 0, expire bigint);
      insert into limits values ('rlflx:192.0.2.1', 1, 0)`,
      store,
    );
    await expectRoomsToPlayOn(1, store);
    expect((await query('select from limits', store)).rowCount).toBe(0);
  });

  test('send nothing in the clear to another host, unless the address allows it', async () => {
    // Not a loopback address, and yet it leads to this machine.
    const elsewhere = postgres.url.replace('127.0.0.1', '0.0.0.0');
    const server = await serve({ store: elsewhere });
    await expect(server.client().create()).rejects.toThrow('cannot be reached');
    expect(server.lines[0]).toMatch(/does not support SSL.*sslmode/);
    await (await serve({ store: `${elsewhere}?sslmode=disable` })).client().create();
  });

  test('use no connection again that has died in silence', async () => {
    const links = [];
    const relay = createServer((near) => {
      const far = connect(new URL(postgres.url).port, '127.0.0.1');
      for (const end of [near, far]) links.push(end.on('error', () => {}));
      near.pipe(far).pipe(near);
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    const database = openPostgres(postgres.url.replace(/:\d+/, `:${relay.address().port}`));
    onTestFinished(async () => {
      for (const end of links) end.destroy();
      await database.close();
      relay.close();
    });
    const store = new Store(database);
    await store.servers();
    for (const end of links) end.unpipe();
    await expect(store.servers()).rejects.toThrow('timeout');
    await expect(store.servers()).resolves.toBeInstanceOf(Array);
  });

  test('refuse commands while the database is down, and go on when it is back', async () => {
    const [one, other] = await pair();
    const { mover, waiter } = await dealtPair(one, {}, other);
    await postgres.stop();
    expect((await mover.send(mover.next())).refusal.code).toBe('unavailable');
    expect([mover.view.match.at, (await fetch(`${mover.socket.io.uri}health`)).status]).toEqual([
      0, 503,
    ]);
    await postgres.start();
    // The listeners are not back yet, so this play's hint is lost.
    await expect.poll(async () => (await mover.send(mover.next())).refusal, POLL).toBeUndefined();
    await waiter.until(({ match }) => match.at === 1);
    await expect.poll(listeners, POLL).toBe(2);
  });

  test("show a killed server's people as away", async () => {
    const doomed = await spawnServer(['--store', postgres.url]);
    onTestFinished(() => doomed.stop());
    const { ana } = await dealtPair(
      await serve({ store: postgres.url }),
      {},
      { client: () => clientOf(doomed.url) },
    );
    await doomed.stop('SIGKILL');
    setDate(Date.now() + 10_000);
    const { people } = await ana.until((view) => view.people[1].awaySince !== undefined);
    expect(people[0].awaySince).toBeUndefined();
  });
});
