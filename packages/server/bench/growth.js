// The cost of a command early in a match, late in one, and with 100,000 rooms stored. It covers the
// rules, the store and both seats' messages, and leaves out the sockets, which would only dilute it.

import { join } from 'node:path';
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

/** A room after so many hands, as a function that carries out its next command. */
async function openRoom(store, hands) {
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
  await append({
    type: 'create',
    key: 'host',
    name: '',
    setup: { ...LONG_MATCH, table: 'classic-block' },
  });
  await append({ type: 'join', key: 'guest', name: '' });
  await append({ type: 'start' }, 0);
  await append({ type: 'seal', secret: freshSecret(), builds: BUILDS });
  for (const seat of [0, 1]) await append({ type: 'commit', hash: hash(PART) }, seat);
  for (const seat of [0, 1]) await append({ type: 'reveal', part: PART }, seat);
  while (stored.room.match.finished.length < hands) await step();
  const viewers = new Viewers();
  for (const key of ['host', 'guest'])
    viewers.add({ emit: (_, update) => JSON.stringify(update) }, key);
  return async () => {
    await step();
    viewers.show(stored.room);
  };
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
    for (let turn = 0; turn < COMMANDS_A_ROUND; turn++)
      for (const command of rooms) await command();
    if (round > 0) costs.push((1000 * (performance.now() - start)) / (ROOMS * COMMANDS_A_ROUND));
  }
}
for (const { label, costs } of cases) {
  console.log(
    `${label}: ${meanOf(costs)} µs a command, ratio ${meanOf(ratiosOf(costs, cases[0].costs), 2)}`,
  );
}
