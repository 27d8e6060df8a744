// The cost of a command early in a match, late in one, and with 100,000 rooms stored. It covers the
// rules, the store and both seats' messages, and leaves out the sockets, which would only dilute it.

import { join } from 'node:path';
import { ROOM_LIFE } from '@boneyard/dealer/room';
import Libsql from 'libsql';
import { Viewers } from '../dist/rooms/viewers.js';
import { openSqlite } from '../dist/store/sqlite.js';
import { Store } from '../dist/store/store.js';
import { storedRoom } from './stored.js';
import { folder, meanOf, ratiosOf, ROUNDS } from './support.js';

const ROOMS = 40;
const COMMANDS_A_ROUND = 25;

async function storeWith(name, rooms) {
  const path = join(folder, `${name}.db`);
  const store = new Store(openSqlite(path));
  await store.servers();
  const file = new Libsql(path);
  const upTo = (limit) =>
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${limit})`;
  file.exec(`${upTo(rooms)} insert into rooms select lower(hex(randomblob(16))), ${Date.now() + ROOM_LIFE} from n;
    ${upTo(20)} insert into entries select id, i, hex(zeroblob(50)) from rooms cross join n order by id;
    pragma wal_checkpoint(truncate)`);
  file.close();
  return store;
}

async function openRoom(store, hands) {
  const { stored, step } = await storedRoom(store, hands);
  const viewers = new Viewers();
  for (const key of ['host', 'guest'])
    viewers.add({ emit: (_, update) => JSON.stringify(update) }, key);
  async function next() {
    await step();
    viewers.show(stored.room);
  }
  return next;
}

const cases = [];
for (const [label, stored, hands] of [
  ['From hand 1', 1, 0],
  ['From hand 61', 1, 60],
  ['With 100,000 rooms stored', 100_000, 0],
]) {
  const store = await storeWith(cases.length, stored);
  const rooms = await Promise.all(Array.from({ length: ROOMS }, () => openRoom(store, hands)));
  cases.push({ label, rooms, costs: [] });
}

// The first round warms up.
for (let round = 0; round <= ROUNDS; round++) {
  for (const { rooms, costs } of cases) {
    const start = performance.now();
    for (let turn = 0; turn < COMMANDS_A_ROUND; turn++)
      await Promise.all(rooms.map((next) => next()));
    if (round > 0) costs.push((1000 * (performance.now() - start)) / (ROOMS * COMMANDS_A_ROUND));
  }
}
for (const { label, costs } of cases) {
  console.log(
    `${label}: ${meanOf(costs)} µs a command, ratio ${meanOf(ratiosOf(costs, cases[0].costs), 2)}`,
  );
}
