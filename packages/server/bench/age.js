// What a room's age costs: its opening after 500 matches against after one, and then other rooms'
// plays while such rooms are opened, and while they are deleted.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freshRoomSecret } from '@boneyard/dealer/room';
import Libsql from 'libsql';
import { StoredRoom } from '../dist/rooms/stored-room.js';
import { openSqlite } from '../dist/store/sqlite.js';
import { Store } from '../dist/store/store.js';
import { Client } from '../test/support/client.js';
import { storedRoom } from './stored.js';
import { folder, meanOf, openRooms, ratiosOf, ROUNDS, startServer } from './support.js';

const HANDS = 10;
const OPENINGS_A_ROUND = 20;
const PHASE_TIME = 1500;
const OPENING_PAUSE = 200;
const PLAY_PAUSE = 3;
/** More than the server can delete in one phase. */
const EXPIRING = 100;

const path = join(folder, 'rooms.db');
const store = new Store(openSqlite(path));
const ages = [];
for (const pastMatches of [1, 500]) {
  ages.push({ ...(await storedRoom(store, HANDS, pastMatches)), times: [] });
}
// The first round warms up.
for (let round = 0; round <= ROUNDS; round++) {
  for (const { stored, times } of ages) {
    const start = performance.now();
    for (let each = 0; each < OPENINGS_A_ROUND; each++)
      await new StoredRoom(stored.id, store).catchUp();
    if (round > 0) times.push((performance.now() - start) / OPENINGS_A_ROUND);
  }
}
const [young, old] = ages;
console.log(
  `Opening after one match: ${meanOf(young.times, 1)} ms. After 500 (${old.stored.number} commands): ${meanOf(old.times, 1)} ms, ratio ${meanOf(ratiosOf(old.times, young.times), 2)}`,
);

const file = new Libsql(path);
file.exec('pragma busy_timeout = 5000');
function copiesOfOld(length) {
  const ids = Array.from({ length }, freshRoomSecret);
  const { id: from } = old.stored;
  for (const id of ids) {
    file.exec(`insert into rooms select '${id}', keep_until from rooms where id = '${from}';
      insert into entries select '${id}', number, replace(entry, '${from}', '${id}') from entries where room = '${from}'`);
  }
  return ids;
}
const unopened = copiesOfOld(((ROUNDS + 1) * PHASE_TIME) / OPENING_PAUSE + ROUNDS);
const expiring = copiesOfOld((ROUNDS + 1) * EXPIRING);
file.exec('pragma wal_checkpoint(truncate)');
const expired = () =>
  file.prepare('select count(*) as count from rooms where keep_until = 0').all()[0].count;

const server = await startServer();
const rooms = await openRooms(server.url, 40);
const visitor = new Client(server.url);
let turn = 0;

/** The 95th percentile of a command's answer, over one phase. */
async function replyTime() {
  const [delays, end] = [[], performance.now() + PHASE_TIME];
  while (performance.now() < end) {
    const mover = rooms[turn++ % rooms.length].find((person) => person.next());
    const sent = performance.now();
    const { refusal } = await mover.send(mover.next());
    if (refusal) throw new Error(refusal.message);
    delays.push(performance.now() - sent);
    await sleep(PLAY_PAUSE);
  }
  return delays.toSorted((a, b) => a - b)[Math.floor(0.95 * delays.length)];
}

const phases = {
  Quiet: replyTime,
  async 'While five old rooms a second are opened'() {
    const opening = setInterval(async () => {
      const { refusal } = await visitor.ask('peek', { room: unopened.pop() });
      if (refusal) throw new Error(refusal.message);
    }, OPENING_PAUSE);
    return replyTime().finally(() => clearInterval(opening));
  },
  async 'While old rooms are deleted'() {
    file.exec(
      `update rooms set keep_until = 0 where id in ('${expiring.splice(0, EXPIRING).join("','")}')`,
    );
    while (expired() === EXPIRING) await sleep(20);
    const time = await replyTime();
    if (expired() === 0) throw new Error('the deleting ended before the phase did');
    while (expired() > 0) await sleep(20);
    return time;
  },
};
const times = Object.values(phases).map(() => []);
for (let round = 0; round <= ROUNDS; round++) {
  for (const [index, phase] of Object.values(phases).entries()) {
    const time = await phase();
    if (round > 0) times[index].push(time);
  }
}
for (const [index, label] of Object.keys(phases).entries()) {
  console.log(
    `${label}: ${meanOf(times[index], 2)} ms at the 95th percentile, ratio ${meanOf(ratiosOf(times[index], times[0]), 2)}`,
  );
}
await server.stop();
process.exit();
