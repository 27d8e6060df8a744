// 1,000 rooms of two people, each acting every two seconds: how soon does the other seat see a play?

import { setTimeout as sleep } from 'node:timers/promises';
import { cpuSeconds, meanOf, openRooms, peakMegabytes, ROUNDS, startServer } from './support.js';

const ROOMS = 1000;
const PERIOD = 2000;
const TURNS = 20;

const server = await startServer();
const rooms = await openRooms(server.url, ROOMS);
const delays = [];

async function act(people) {
  const movers = people.filter((person) => person.next());
  const { at } = movers[0].view.match;
  const isPlay = movers[0].next().type === 'act';
  const other = people.find((person) => person !== movers[0]);
  const sent = performance.now();
  const seen = other.until(({ match }) => match.at > at).then(() => performance.now() - sent);
  for (const { refusal } of await Promise.all(movers.map((person) => person.send(person.next())))) {
    if (refusal) throw new Error(refusal.message);
  }
  const delay = await seen;
  if (isPlay) delays.push(delay);
}

const [start, cpuBefore] = [performance.now(), cpuSeconds(server.pid)];
await Promise.all(
  rooms.map(async (people) => {
    const offset = Math.random() * PERIOD;
    for (let turn = 0; turn < TURNS; turn++) {
      await sleep(Math.max(0, start + offset + turn * PERIOD - performance.now()));
      await act(people);
    }
  }),
);
const seconds = (performance.now() - start) / 1000;

const percentileOf = (values) => values.toSorted((a, b) => a - b)[Math.floor(0.95 * values.length)];
const tenth = Math.floor(delays.length / ROUNDS);
const byTenth = Array.from({ length: ROUNDS }, (_, round) =>
  percentileOf(delays.slice(round * tenth, (round + 1) * tenth)),
);
console.log(`${delays.length} plays in ${seconds.toFixed(0)} s, in ${ROOMS} rooms`);
console.log(
  `To the other seat, 95th percentile: ${percentileOf(delays).toFixed(1)} ms, and ${meanOf(byTenth, 1)} ms by tenths of the run`,
);
const load = (100 * (cpuSeconds(server.pid) - cpuBefore)) / seconds;
console.log(
  `The server: at most ${peakMegabytes(server.pid).toFixed(0)} MB, and ${load.toFixed(0)}% of a core`,
);
await server.stop();
process.exit();
