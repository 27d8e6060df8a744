// The cost of a command early in a match, late in one, and with 100,000 rooms stored. It covers the
// rules, the store and both seats' messages, and leaves out the sockets, which would only dilute it.
// Then the cost of opening a room that no server holds, which folds every match played in it.

import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILDS } from '@boneyard/ai-wasm/levels';
import { freshRoomSecret, isRefusal, ROOM_LIFE } from '@boneyard/dealer/room';
import { currentHand, formatAction, freshSecret, hash, legalActions } from '@boneyard/engine';
import Libsql from 'libsql';
import { StoredRoom } from '../dist/rooms/stored-room.js';
import { Viewers } from '../dist/rooms/viewers.js';
import { openSqlite } from '../dist/store/sqlite.js';
import { Store } from '../dist/store/store.js';
import { folder, LONG_MATCH, meanOf, ratiosOf, ROUNDS } from './support.js';

const ROOMS = 40;
const COMMANDS_A_ROUND = 25;
const HANDS_A_MATCH = 10;
const PART = '0123456789abcdef';

async function storeWith(name, rooms) {
  const path = join(folder, `${name}.db`);
  const store = new Store(openSqlite(path));
  await store.servers();
  const file = new Libsql(path);
  const upTo = (limit) =>
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${limit})`;
  file.exec(`${upTo(rooms)} insert into rooms select lower(hex(randomblob(16))), ${Date.now() + ROOM_LIFE} from n;
    ${upTo(20)} insert into commands select id, i, hex(zeroblob(50)) from rooms cross join n order by id;
    pragma wal_checkpoint(truncate)`);
  file.close();
  return store;
}

/** A room after so many matches and hands, with a function that carries out its next command. */
async function openRoom(store, hands, pastMatches = 0) {
  const stored = new StoredRoom(freshRoomSecret(), store);
  async function append(command, seat) {
    const by = seat === undefined ? {} : { person: seat + 1, after: stored.number };
    const outcome = await stored.tryAppend({ ...by, command });
    if (isRefusal(outcome)) throw new Error(outcome.message);
  }
  function step() {
    const { at, match } = stored.room.match;
    const hand = currentHand(match);
    if (hand.outcome) return append({ type: 'deal' });
    return append({ type: 'act', at, action: formatAction(legalActions(hand)[0]) }, hand.turn);
  }
  async function playMatch(length) {
    await append({ type: 'start' }, 0);
    await append({ type: 'seal', secret: freshSecret(), builds: BUILDS });
    for (const seat of [0, 1]) await append({ type: 'commit', hash: hash(PART) }, seat);
    for (const seat of [0, 1]) await append({ type: 'reveal', part: PART }, seat);
    while (stored.room.match.finished.length < length) await step();
  }
  await append({
    type: 'create',
    key: 'host',
    name: '',
    setup: { ...LONG_MATCH, table: 'classic-block' },
  });
  await append({ type: 'join', key: 'guest', name: '' });
  for (let match = 0; match < pastMatches; match++) {
    await playMatch(HANDS_A_MATCH);
    await append({ type: 'giveUp' }, 0);
    await append({ type: 'toLobby' }, 0);
  }
  await playMatch(hands);
  const viewers = new Viewers();
  for (const key of ['host', 'guest'])
    viewers.add({ emit: (_, update) => JSON.stringify(update) }, key);
  async function next() {
    await step();
    viewers.show(stored.room);
  }
  return { stored, next };
}

const cases = [];
for (const [label, stored, hands] of [
  ['From hand 1', 1, 0],
  ['From hand 61', 1, 60],
  ['With 100,000 rooms stored', 100_000, 0],
]) {
  const store = await storeWith(cases.length, stored);
  const rooms = [];
  while (rooms.length < ROOMS) rooms.push(await openRoom(store, hands));
  cases.push({ label, rooms, costs: [] });
}

// The first round warms up.
for (let round = 0; round <= ROUNDS; round++) {
  for (const { rooms, costs } of cases) {
    const start = performance.now();
    for (let turn = 0; turn < COMMANDS_A_ROUND; turn++) for (const { next } of rooms) await next();
    if (round > 0) costs.push((1000 * (performance.now() - start)) / (ROOMS * COMMANDS_A_ROUND));
  }
}
for (const { label, costs } of cases) {
  console.log(
    `${label}: ${meanOf(costs)} µs a command, ratio ${meanOf(ratiosOf(costs, cases[0].costs), 2)}`,
  );
}

const coldStore = await storeWith('cold', 1);
for (const pastMatches of [0, 10, 50]) {
  const { stored } = await openRoom(coldStore, HANDS_A_MATCH, pastMatches);
  const [times, stalls] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    // The monitor measures between its own ticks, so it needs one before and one after.
    await sleep(5);
    const start = performance.now();
    await new StoredRoom(stored.id, coldStore).catchUp();
    times.push(performance.now() - start);
    await sleep(5);
    delay.disable();
    stalls.push(delay.max / 1e6);
  }
  console.log(
    `Cold, after ${pastMatches} earlier matches (${stored.number} commands): ${meanOf(times, 1)} ms to open, other rooms wait at most ${meanOf(stalls, 1)} ms`,
  );
}
