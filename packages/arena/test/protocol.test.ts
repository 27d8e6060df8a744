import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { InputError, TABLES } from '@boneyard/engine';
import { commandAt, scratchFolder } from '../../../test/support/command.js';
import { lacks } from '../../../test/support/needs.js';
import { formatRequest } from '../src/protocol/exec-bot.ts';
import { parseReply } from '../src/protocol/reply.ts';

const arena = commandAt('dist/main.js');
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

test.each(['random', 'easy', 'medium', 'hard'])(
  '%s answers a bad request with an error, and serves the next',
  (player) => {
    const input = [
      'nonsense',
      JSON.stringify({ ...REQUEST, legal: ['4-4 left', 'pass'] }),
      JSON.stringify(REQUEST),
    ].join('\r\n');
    const [garbled, untrue, good] = arena('bot', player, { input }).lines();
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

test('a level plays the same through the protocol as it does in the arena', () => {
  const result = arena(
    'duel',
    'medium',
    'exec:node dist/main.js bot medium',
    '--table',
    'club-fives-4',
    '--pairs',
    2,
    '--json',
  );
  expect(result.json()).toMatchObject({ winRate: 0.25, marginPerHand: 0, forfeits: [0, 0] });
});

const SPEAKS = { status: 0, stdout: expect.stringContaining('It speaks') };

test('the example bot in JavaScript speaks the protocol at every table', () => {
  expect(arena('check', EXAMPLE, '--table', 'all')).toMatchObject(SPEAKS);
});

test.skipIf(lacks('python3'))('so does the one in Python', () => {
  const bot = 'exec:python3 ../../examples/bot.py';
  expect(arena('check', bot, '--table', 'all')).toMatchObject(SPEAKS);
});

test('a bot that plays one game passes at that table, and only there', () => {
  const bot = `exec:grep --line-buffered '"table":"partners"' | node ../../examples/bot.js`;
  expect(arena('check', bot, '--table', 'partners')).toMatchObject(SPEAKS);
  expect(arena('check', bot, '--table', 'cuban', '--timeout', 0.3).status).toBe(1);
});

test('a request has the rules in force, the ends, the sizes and the drawn tiles', () => {
  const log = join(folder, 'requests.jsonl');
  const bot = `exec:tee ${log} | node ../../examples/bot.js`;
  arena('duel', bot, 'random', '--table', 'classic-draw', '--rule', 'allPass=30', '--pairs', 1);
  const requests = readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse);
  const { rules, ends, sizes, drawn, tiles, seat } = requests.find((each) => each.drawn.length > 0);
  expect(rules).toEqual({ ...TABLES['classic-draw'].rules, allPass: 30 });
  expect(Object.keys(ends)).toEqual(['left', 'right']);
  expect(sizes[seat]).toBe(tiles.length);
  expect(drawn[0]).toMatch(/^\d-\d$/);
});

test('a hang-up leaves no bot running', async () => {
  const beat = join(folder, 'beat');
  const bot = `exec:(while true; do echo >> ${beat}; sleep 0.02; done) & wait`;
  const flags = ['--table', 'partners', '--pairs', '1', '--timeout', '600'];
  const run = spawn(process.execPath, ['dist/main.js', 'duel', bot, 'random', ...flags]);
  await vi.waitFor(() => statSync(beat), 60_000);
  run.kill('SIGHUP');
  expect(await once(run, 'exit')).toEqual([129, null]);
  const { size } = statSync(beat);
  await setTimeout(300);
  expect(statSync(beat).size).toBe(size);
});

const FAULTS = [
  ['crashes', 'read line; exit 3', 'exited with status 3'],
  ['hangs', 'sleep 600', 'did not answer within'],
  ['floods its output', 'yes', 'flooded'],
  ['never ends its line', 'cat /dev/zero', 'flooded'],
  ['plays illegally', `while read line; do echo '{"action":"pass"}'; done`, 'not legal'],
  ['talks nonsense', 'while read line; do echo hello; done', 'answered "hello"'],
];

test.each(FAULTS)(
  'a bot that %s forfeits each match, and the run goes on',
  (name, command, message) => {
    const result = arena(
      'duel',
      `exec:${command}`,
      'easy',
      '--table',
      'classic-draw',
      '--pairs',
      2,
      '--timeout',
      name === 'hangs' ? 0.2 : 30,
      '--json',
    );
    expect(result.json()).toMatchObject({ matches: 4, winRate: 0, forfeits: [4, 0] });
    expect(result.stderr).toContain(message);
    expect(result.stderr).toContain('request: {"table":"classic-draw"');
  },
);

test('check tells an author what went wrong', () => {
  expect(arena('check', 'exec:true')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('FAIL classic-block: it exited'),
  });
});

test('a reply is read in any case, and only ever throws its own error', () => {
  expect(parseReply(' {"note":1,"action":"3-5 LEFT"}\r', REQUEST.legal)).toBe('5-3 left');
  const reply = fc.oneof(
    fc.string(),
    fc.json(),
    fc.jsonValue().map((action) => JSON.stringify({ action })),
  );
  fc.assert(
    fc.property(reply, (line) => {
      expect(() => parseReply(line, REQUEST.legal)).toThrow(InputError);
    }),
    { seed: 28, numRuns: 500 },
  );
});
