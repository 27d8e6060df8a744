import { verifyRecord } from '@boneyard/ai-wasm';
import { expect, test } from 'vitest';
import { playOut } from './support/client.js';
import { dealtPair, serve } from './support/fixture.js';

test('two people and six computers play a hand of trains that audits', async () => {
  const setup = { table: 'mexican-train', house: { seats: 8 }, target: 1, level: 'skilled' };
  const { ana, beto } = await dealtPair(await serve(), setup);
  const { record } = await playOut([ana, beto]);
  expect(record.players).toHaveLength(8);
  expect(await verifyRecord(record)).toMatchObject({ ok: true, audited: true, people: [0, 1] });
  expect([ana.notes.discrepancy, beto.notes.discrepancy]).toEqual([undefined, undefined]);
});
