import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { verifyRecord } from '@boneyard/ai-wasm';
import { parseRecord } from '@boneyard/engine';
import { scratchFolder } from '../../../test/support/command.js';
import { arena } from './support.js';

const folder = scratchFolder();
const duel = async (first, second, table, pairs, ...flags) => {
  const args = [first, second, '--table', table, '--pairs', pairs, '--jobs', 1, '--json', ...flags];
  return (await arena('duel', ...args)).json();
};

test('a player against itself wins exactly its even share', async () => {
  expect(await duel('medium', 'medium', 'club-fives-3', 3)).toMatchObject({
    winRate: 1 / 3,
    marginPerHand: 0,
  });
});

test.each([
  ['--sprt --elo 0,20,40', 'two numbers'],
  ['--sprt --elo ,20', 'two numbers'],
  ['--sprt --elo 0,Infinity', 'two numbers'],
  ['--elo 0,20', 'goes with --sprt'],
  ['--rule entry=50', 'hardly ever end'],
])('%s is refused', async (flags, cause) => {
  const command = `duel easy easy --table club-block-2 --pairs 1 ${flags}`;
  expect(await arena(...command.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test('kept records pass the audit, and can be reviewed', async () => {
  const records = join(folder, 'records');
  await duel('hard', 'medium', 'classic-fives', 1, '--target', 40, '--records', records);
  const files = readdirSync(records).map((name) => join(records, name));
  expect(files).toHaveLength(2);
  for (const file of files) {
    expect(await verifyRecord(parseRecord(readFileSync(file, 'utf8')))).toMatchObject({
      ok: true,
      audited: true,
    });
  }
  const { plays } = (await arena('review', files[0], '--json')).json();
  expect(plays[0]).toMatchObject({ hand: 1, action: 1, grade: 'forced', loss: 0 });
  const hards = plays.filter(({ seat, grade }) => seat === 0 && grade !== 'forced');
  expect(new Set(hards.map(({ grade }) => grade))).toEqual(new Set(['best']));
  expect((await arena('review', files[0])).stdout).toMatch(/^hand 1, action 1 +seat [01], /);
});
