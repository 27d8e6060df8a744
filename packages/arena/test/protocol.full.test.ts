import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { commandAt, scratchFolder } from '../../../test/support/command.js';
import { lacks } from '../../../test/support/needs.js';

const arena = commandAt('dist/main.js');
const folder = scratchFolder();
const SPEAKS = { status: 0, stdout: expect.stringContaining('It speaks') };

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

test.skipIf(lacks('python3'))('the example bot in Python speaks the protocol', () => {
  const bot = 'exec:python3 ../../examples/bot.py';
  expect(arena('check', bot, '--table', 'all')).toMatchObject(SPEAKS);
});

test('a bot that plays one game passes at that table, and only there', () => {
  const bot = `exec:grep --line-buffered '"table":"partners"' | node ../../examples/bot.js`;
  expect(arena('check', bot, '--table', 'partners')).toMatchObject(SPEAKS);
  expect(arena('check', bot, '--table', 'cuban', '--timeout', 0.3).status).toBe(1);
});
