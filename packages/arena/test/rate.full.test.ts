import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/support/command.js';
import { eloPerPoint } from '../src/rating/elo-per-point.ts';
import { arena } from './support.js';

const folder = scratchFolder();

/** The records of a short duel in which the first player has seat 0. */
async function recordsOf(first, second, table, pairs) {
  const dir = join(folder, `${first}-${table}`);
  await arena(
    'duel',
    first,
    second,
    '--table',
    table,
    '--pairs',
    pairs,
    '--records',
    dir,
    '--jobs',
    1,
  );
  return readdirSync(dir)
    .map((name) => join(dir, name))
    .filter((file) => JSON.parse(readFileSync(file, 'utf8')).players[0].bot === first);
}

const files = await recordsOf('hard', 'easy', 'classic-fives', 1);
const [file] = files;

function edited(name, edit) {
  const record = JSON.parse(readFileSync(file, 'utf8'));
  edit(record);
  writeFileSync(join(folder, name), JSON.stringify(record));
  return join(folder, name);
}

const assisted = edited('assisted.json', (record) => {
  record.assisted = true;
  record.players[1].name = 'helped';
});

test('the same match rates Hard above Easy, leaving out a copy of it and one with a hint', async () => {
  const hard = (await arena('rate', file, '--seat', 0, '--json')).json();
  const easy = (await arena('rate', assisted, file, file, '--seat', 1, '--json')).json();
  expect(hard).toMatchObject({
    level: 'hard',
    table: 'classic-fives',
    holders: ['hard'],
    mistakes: [],
  });
  expect(Math.abs(hard.rating - 2000)).toBeLessThan(100);
  expect(easy.rating).toBeLessThan(hard.rating - 200);
  expect(easy.interval[0]).toBeLessThan(easy.rating);
  expect([easy.matches, easy.skipped.length, easy.holders]).toEqual([1, 2, ['easy']]);
});

test('what cannot be rated is refused with its cause', async () => {
  const [draw] = await recordsOf('easy', 'random', 'classic-draw', 1);
  for (const [args, cause] of [
    [[file, '--seat', 2], 'has seats 0 to 1'],
    [[file, '--seat', 'west'], 'counted from 0'],
    [[file, draw, '--seat', 0], 'a rating is for one table'],
    [[assisted, '--seat', 0], 'played with help'],
    [['missing.json', '--seat', 0], 'missing.json: there is no such file'],
  ]) {
    expect(await arena('rate', ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  }
});

test('a false record is not rated', async () => {
  const forged = edited('forged.json', (record) => (record.hands[0].scores[0] += 5));
  expect(await arena('rate', forged, '--seat', 0)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('hand 1'),
  });
});

test('an edge in each hand is worth more where the match is longer', () => {
  expect(eloPerPoint('six-love')).toBeGreaterThan(1.25 * eloPerPoint('partners'));
});
