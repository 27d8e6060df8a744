import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/support/command.js';
import { arena } from './support.js';

const duel = async (flags) =>
  (await arena('duel', ...`${flags} --table mexican-train --jobs 1 --json`.split(' '))).json();

test('a shared win counts as its share, so a player against itself wins exactly one in four', async () => {
  const records = scratchFolder();
  const report = await duel(
    `easy easy --pairs 1 --target 1 --rule tiles=5 --seed 33 --records ${records}`,
  );
  const { scores } = JSON.parse(readFileSync(join(records, 'mexican-train-1-0.json'), 'utf8'))
    .hands[0];
  expect(scores.filter((score) => score === Math.min(...scores)).length).toBeGreaterThan(1);
  expect(report).toMatchObject({ winRate: 1 / 4, undecided: 0 });
});

test('fewer pips are a margin above 0', async () => {
  const { winRate, marginPerHand } = await duel('medium random --pairs 2 --rule seats=2');
  expect([winRate > 0.5, marginPerHand > 0]).toEqual([true, true]);
});

test('the example bot speaks the protocol at trains', async () => {
  const { status } = await arena(
    'check',
    'exec:node ../../examples/bot.js',
    '--table',
    'mexican-train',
  );
  expect(status).toBe(0);
});
