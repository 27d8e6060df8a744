// The cost of a command early in a match, late in one, and with 100,000 rooms stored. It covers the
// rules, the store and both seats' messages, and leaves out the sockets, which would only dilute it.

import { Viewers } from '../dist/rooms/viewers.js';
import { storedRoom, storeWith } from './stored.js';
import { meanOf, ratiosOf, ROUNDS } from './support.js';

const ROOMS = 40;
const COMMANDS_A_ROUND = 25;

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
  ['From hand 1', 0, 0],
  ['From hand 61', 0, 60],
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
