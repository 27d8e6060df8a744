// Two hundred rooms play on while their servers, their database and their connections fail.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { verifyRecord } from '@boneyard/ai-wasm';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { isOver } from '../../packages/server/test/support/client.js';
import { INITDB, startPostgres } from '../../packages/server/test/support/postgres.js';
import { freePort, spawnServer } from '../../packages/server/test/support/process.js';
import { StubbornClient } from '../../packages/server/test/support/stubborn-client.js';
import { scratchFolder } from '../support/command.js';
import { lacks } from '../support/needs.js';

const ROOMS = 200;
/** It decides the faults and whom they strike. The deals and the timing are never the same twice. */
const SEED = Number(process.env.SEED ?? 1);
const SETUPS = [
  { table: 'classic-draw', target: 10 },
  { table: 'classic-fives', target: 25, clock: 30, house: { tiles: 6 } },
  { table: 'partners', target: 20, level: 'medium' },
  { table: 'club-block-3', target: 5 },
];
const LIMIT = { timeout: 600_000 };
const scratch = scratchFolder();

async function startRestartable(store) {
  const flags = [
    '--port',
    await freePort(),
    '--store',
    store,
    '--rooms-per-hour',
    10_000,
    '--computer-pause',
    50,
    '--log-level',
    'error',
  ];
  const runs = [await spawnServer(flags)];
  onTestFinished(() => runs.at(-1).stop());
  return {
    url: runs[0].url,
    errors: () => runs.map((run) => run.log()).join(''),
    async kill() {
      expect(runs.at(-1).isRunning()).toBe(true);
      await runs.at(-1).stop('SIGKILL');
      runs.push(await spawnServer(flags));
    },
  };
}

/** Plays rematches for as long as the storm lasts, and returns each match's record. */
async function playRoom(people, setup, storm) {
  await people[0].create(setup);
  await people[1].join(people[0].room);
  const ended = new Map();
  function isLast(view) {
    if (!isOver(view)) return false;
    const { seal, record } = view.match;
    if (!ended.has(seal)) ended.set(seal, { record, isLast: storm.isOver });
    return ended.get(seal).isLast;
  }
  await Promise.all(people.map((person) => person.playUntil(isLast)));
  return Array.from(ended.values(), ({ record }) => record);
}

/** Each acknowledged play stands in its match's record, and nothing was stored under one number twice. */
function expectStoredOnce(people, records) {
  const acknowledged = people.flatMap((person) => person.acknowledged);
  for (const { command, place } of acknowledged.filter((each) => each.command.type === 'act')) {
    const hand = records.find((record) => record.hands[0].seal === place.seal).hands[place.hand];
    expect(hand.actions[place.step]).toBe(command.action);
  }
  expect(new Set(acknowledged.map(({ number }) => number)).size).toBe(acknowledged.length);
  expect(people[0].view.people).toHaveLength(2);
}

async function soak({ servers, faults }) {
  const storm = { isOver: false };
  const think = () => sleep(storm.isOver ? 0 : 400);
  const rooms = Array.from({ length: ROOMS }, (_, room) =>
    [0, 1].map((seat) => new StubbornClient(servers[(room + seat) % servers.length].url, think)),
  );
  const everyone = rooms.flat();
  onTestFinished(() => everyone.forEach((person) => person.close()));
  const playing = Promise.all(
    rooms.map((people, room) => playRoom(people, SETUPS[room % SETUPS.length], storm)),
  );
  const total = (count) => everyone.reduce((sum, person) => sum + count(person), 0);
  const acknowledged = () => total((person) => person.acknowledged.length);

  const drop = (pick) =>
    everyone.filter((_, index) => (index + pick) % 7 === 0).forEach((person) => person.drop());
  const all = [...faults, ...Array(50 - faults.length).fill(drop)];
  const [order] = fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), {
    seed: SEED,
    numRuns: 1,
  });
  const picks = fc.sample(fc.noBias(fc.nat(999)), { seed: SEED, numRuns: all.length });
  for (const [index, fault] of order.entries()) {
    // Each fault waits for play to resume, so that it strikes commands in flight.
    const awaited = acknowledged() + ROOMS;
    await Promise.race([playing, expect.poll(acknowledged, LIMIT).toBeGreaterThan(awaited)]);
    await fault(picks[index]);
  }
  storm.isOver = true;

  const played = await playing;
  const records = played.flat();
  for (const record of records) {
    const { ok, seats } = await verifyRecord(record);
    expect([ok, seats.flatMap(({ missing }) => missing)]).toEqual([true, []]);
    expect(Math.max(...record.hands.at(-1).scores)).toBeGreaterThanOrEqual(record.target);
  }
  expect(everyone.flatMap(({ notes }) => notes.discrepancy ?? [])).toEqual([]);
  for (const [room, people] of rooms.entries()) expectStoredOnce(people, played[room]);
  expect(servers.map((server) => server.errors()).join('')).toBe('');
  const repeats = total((person) => person.repeats);
  expect(repeats).toBeGreaterThan(0);
  console.log(
    `${order.length} faults, ${records.length} matches, ${acknowledged()} commands acknowledged, ${repeats} sent again`,
  );
}

test.skipIf(lacks(INITDB))('nothing is lost on two servers and PostgreSQL', LIMIT, async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const servers = await Promise.all([0, 1].map(() => startRestartable(postgres.url)));
  const kill = (pick) => servers[pick % 2].kill();
  async function restart(pick) {
    await postgres.stop(pick % 2 ? 'fast' : 'immediate');
    await postgres.start();
  }
  const faults = [...Array(12).fill(kill), ...Array(8).fill(restart)];
  await soak({ servers, faults });
});

test('nothing is lost on one server and SQLite', LIMIT, async () => {
  const file = join(scratch, 'rooms.db');
  const server = await startRestartable(file);
  await soak({
    servers: [server],
    faults: Array(15).fill(server.kill),
  });
});
