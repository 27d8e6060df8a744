// Commands a second, flat out, against two bare relays. They take turns, so that all meet the same machine.

import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freshRoomSecret } from '@boneyard/dealer/room';
import { connectTo } from '../test/support/client.js';
import { spawnServer } from '../test/support/process.js';
import { cpuSeconds, folder, meanOf, openRooms, ratiosOf, ROUNDS, startServer } from './support.js';

/** Enough that no connection meets its limit of 20 a second. */
const ROOMS = 500;
const ROUND_TIME = 2000;

/** Each of these gives a function for each room, which sends a command and waits until both seats know. */
async function serverSteps(url) {
  return (await openRooms(url, ROOMS)).map((people) => async () => {
    const mover = people.find((person) => person.next());
    const { number, refusal } = await mover.send(mover.next());
    if (refusal) throw new Error(refusal.message);
    await people.find((person) => person !== mover).until((view) => view.number >= number);
  });
}

async function relaySteps(url) {
  const steps = [];
  while (steps.length < ROOMS) {
    const auth = { room: freshRoomSecret() };
    const sockets = [0, 1].map(() => connectTo(url, { auth }));
    await Promise.all(sockets.map((socket) => once(socket, 'connect')));
    let after = 0;
    steps.push(async () => {
      const [mover, other] = after % 2 ? sockets : sockets.toReversed();
      const seen = new Promise((resolve) => other.once('update', resolve));
      await mover.emitWithAck('command', {
        after,
        command: { type: 'act', at: after++, action: '6-4 left' },
      });
      await seen;
    });
  }
  return steps;
}

async function runRound({ pid }, steps) {
  const [start, cpuBefore] = [performance.now(), cpuSeconds(pid)];
  let commands = 0;
  await Promise.all(
    steps.map(async (step) => {
      for (; performance.now() - start < ROUND_TIME; commands++) await step();
    }),
  );
  return {
    rate: (1000 * commands) / (performance.now() - start),
    cpuRate: commands / (cpuSeconds(pid) - cpuBefore),
  };
}

const server = await startServer();
const sides = [{ process: server, steps: await serverSteps(server.url), rounds: [] }];
for (const [label, ...flags] of [['commits each command'], ['shares commits', '--share']]) {
  const script = fileURLToPath(new URL('relay.js', import.meta.url));
  const relay = await spawnServer(['--store', join(folder, `${label}.db`), ...flags], script);
  sides.push({ label, process: relay, steps: await relaySteps(relay.url), rounds: [] });
}
for (let round = 0; round <= ROUNDS; round++) {
  for (const side of sides) side.rounds.push(await runRound(side.process, side.steps));
}

for (const [field, label] of [
  ['rate', 'Commands a second'],
  ['cpuRate', "For each second of the server's CPU"],
]) {
  // The first round warms up.
  const [ours, ...relays] = sides.map(({ rounds }) => rounds.slice(1).map((round) => round[field]));
  console.log(`${label}: ${meanOf(ours)}`);
  for (const [index, bare] of relays.entries()) {
    console.log(
      `  A relay that ${sides[index + 1].label}: ${meanOf(bare)}, ratio ${meanOf(ratiosOf(ours, bare), 2)}`,
    );
  }
}
await Promise.all(sides.map((side) => side.process.stop()));
process.exit();
