import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, TABLES } from '@boneyard/engine';
import { commandAt, scratchFolder } from '../../../test/support/command.js';
import { ExecBot, formatRequest } from '../src/protocol/exec-bot.ts';
import { parseReply } from '../src/protocol/reply.ts';
import { arena } from './support.js';

const inItsOwnProcess = commandAt('dist/main.js');
const folder = scratchFolder();
const EXAMPLE = 'exec:node ../../examples/bot.js';
const REQUEST = {
  table: 'classic-draw',
  target: 100,
  scores: [0, 12],
  seat: 0,
  opener: 0,
  forced: true,
  tiles: ['6-1', '5-3', '4-4', '3-0', '2-2', '2-0'],
  actions: ['6-6', 'draw', '6-3 left'],
  legal: ['6-1 right', '5-3 left', '3-0 left'],
};

test.each(['random', 'hard'])(
  '%s answers a bad request with an error, and serves the next',
  (player) => {
    const input = [
      'nonsense',
      JSON.stringify({ ...REQUEST, legal: ['4-4 left', 'pass'] }),
      JSON.stringify(REQUEST),
    ].join('\r\n');
    const [garbled, untrue, good] = inItsOwnProcess('bot', player, { input }).lines();
    expect(garbled.error).toContain('not JSON');
    expect(untrue.error).toBe('legal: the rules allow 6-1 right, 5-3 left, 3-0 left');
    expect(REQUEST.legal).toContain(good.action);
  },
);

test('a bot that searches the line for a name finds the field of release 1.0.0 first', () => {
  const line = formatRequest({ rules: TABLES['classic-draw'].rules, ...REQUEST });
  for (const [name, value] of Object.entries(REQUEST)) {
    expect(line.indexOf(`"${name}":${JSON.stringify(value)}`)).toBe(line.indexOf(`"${name}":`));
  }
});

const SPEAKS = { status: 0, stdout: expect.stringContaining('It speaks') };

test('the example bot in JavaScript speaks the protocol at every table', async () => {
  expect(await arena('check', EXAMPLE, '--table', 'all')).toMatchObject(SPEAKS);
});

test('a request has the rules in force, the ends, the sizes and the drawn tiles', async () => {
  const log = join(folder, 'requests.jsonl');
  const bot = `exec:tee ${log} | node ../../examples/bot.js`;
  await arena(
    'duel',
    bot,
    'random',
    '--table',
    'classic-draw',
    '--rule',
    'allPass=30',
    '--pairs',
    1,
  );
  const requests = readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse);
  const { rules, ends, sizes, drawn, tiles, seat } = requests.find((each) => each.drawn.length > 0);
  expect(rules).toEqual({ ...TABLES['classic-draw'].rules, allPass: 30 });
  expect(Object.keys(ends)).toEqual(['left', 'right']);
  expect(sizes[seat]).toBe(tiles.length);
  expect(drawn[0]).toMatch(/^\d-\d$/);
});

const FAULTS = [
  ['crashes', 'read line; exit 3', 'exited with status 3'],
  ['hangs', 'sleep 600', 'did not answer within'],
  ['floods its output', 'yes', 'flooded'],
  ['never ends its line', 'cat /dev/zero', 'flooded'],
  ['plays illegally', `while read line; do echo '{"action":"pass"}'; done`, 'not legal'],
  ['talks nonsense', 'while read line; do echo hello; done', 'answered "hello"'],
];

test.each(FAULTS)('a bot that %s forfeits', async (name, command, message) => {
  const bot = new ExecBot(command, name === 'hangs' ? 0.2 : 30);
  await expect(bot.choose(REQUEST)).rejects.toMatchObject({
    name: 'Forfeit',
    message: expect.stringContaining(message),
  });
});

test('a forfeit loses the match and prints its request, and the run goes on', async () => {
  const flags = '--table classic-draw --pairs 2 --jobs 1 --json'.split(' ');
  const result = await arena('duel', 'exec:read line; exit 3', 'easy', ...flags);
  expect(result.json()).toMatchObject({ matches: 4, winRate: 0, forfeits: [4, 0] });
  expect(result.stderr).toContain('request: {"table":"classic-draw"');
});

test('check tells an author what went wrong', async () => {
  expect(await arena('check', 'exec:true')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('FAIL classic-block: it exited'),
  });
});

test('a reply is read in any case, and only ever throws its own error', () => {
  expect(parseReply(' {"note":1,"action":"3-5 LEFT"}\r', REQUEST)).toBe('5-3 left');
  const reply = fc.oneof(
    fc.string(),
    fc.json(),
    fc.jsonValue().map((action) => JSON.stringify({ action })),
  );
  fc.assert(
    fc.property(reply, (line) => {
      expect(() => parseReply(line, REQUEST)).toThrow(InputError);
    }),
    { seed: 28, numRuns: 500 },
  );
});
