import { verifyRecord } from '@boneyard/ai-wasm';
import { Client as Postgres } from 'pg';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { lacks } from '../../../test/support/needs.js';
import { playOut, SETUP } from './support/client.js';
import { clientOf, dealtPair, returning, serve, setDate } from './support/fixture.js';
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
    Promise.all([0, 1].map(() => serve({ store: postgres.url, ...options })));

  async function listeners() {
    const client = new Postgres(postgres.url);
    await client.connect();
    const { rowCount } = await client.query(
      "select from pg_stat_activity where query like 'LISTEN%'",
    );
    await client.end();
    return rowCount;
  }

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
