import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '@boneyard/engine';
import { commandAt } from '../../../test/support/command.js';
import { parseReply } from '../src/protocol/reply.ts';

const arena = commandAt('dist/main.js');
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

test('the example bot in Python speaks the protocol', () => {
  expect(arena('check', 'exec:python3 ../../examples/bot.py')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('It speaks'),
  });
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
