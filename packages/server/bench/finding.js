// The list of open tables and Find a game, with 100,000 other rooms stored and with none. Each
// request goes through a socket, to a server that has ten open tables.

import { join } from 'node:path';
import { freshRoomSecret, MAX_COMMANDS_A_SECOND } from '@boneyard/dealer/room';
import { Client } from '../test/support/client.js';
import { spawnServer } from '../test/support/process.js';
import { storeWith } from './stored.js';
import { folder, LONG_MATCH, meanOf, ratiosOf, ROUNDS } from './support.js';

const CONNECTIONS_A_ROUND = 6;
const EACH = MAX_COMMANDS_A_SECOND / 2 - 1;

const seeking = (table) => ({
  secret: freshRoomSecret(),
  name: '',
  setup: { ...LONG_MATCH, table },
});
async function ask(client, name, request) {
  const answer = await client.ask(name, request);
  if (answer.refusal) throw new Error(answer.refusal.message);
  return answer;
}

const MEASURES = {
  'The list': (client) => ask(client, 'openTables', {}),
  'Find a game, which finds one': (client) => ask(client, 'find', seeking(LONG_MATCH.table)),
  async 'Find a game, which opens one, and leaving it'(client) {
    const request = seeking('partners');
    const { room } = await ask(client, 'find', request);
    await ask(client, 'leave', { room, secret: request.secret });
  },
};

async function serverWith(rooms) {
  await storeWith(rooms, rooms);
  const server = await spawnServer([
    '--store',
    join(folder, `${rooms}.db`),
    '--rooms-per-hour',
    1e6,
    '--log-level',
    'error',
  ]);
  const hosts = [];
  while (hosts.length < 10) {
    hosts.push(await new Client(server.url).create(LONG_MATCH));
    await hosts.at(-1).send({ type: 'setOpen', isOpen: true });
  }
  return { ...server, hosts };
}

/** In milliseconds. A new connection each time, to stay within a connection's limit. */
async function timeOf({ url }, measure) {
  const client = new Client(url);
  await client.ask('ping', {});
  const start = performance.now();
  for (let count = 0; count < EACH; count++) await measure(client);
  client.close();
  return (performance.now() - start) / EACH;
}

const servers = [await serverWith(0), await serverWith(100_000)];
for (const [label, measure] of Object.entries(MEASURES)) {
  const [none, many] = [[], []];
  // The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    const sums = [0, 0];
    for (let turn = 0; turn < CONNECTIONS_A_ROUND; turn++) {
      for (const at of turn % 2 ? [1, 0] : [0, 1])
        sums[at] += (await timeOf(servers[at], measure)) / CONNECTIONS_A_ROUND;
    }
    if (round > 0) [none, many].forEach((times, at) => times.push(sums[at]));
  }
  console.log(
    `${label}: ${meanOf(none, 2)} ms with none, ${meanOf(many, 2)} ms with 100,000, ratio ${meanOf(ratiosOf(many, none), 2)}`,
  );
}
for (const { hosts, stop } of servers) {
  for (const host of hosts) host.close();
  await stop();
}
