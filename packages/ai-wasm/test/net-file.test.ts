import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TABLES } from '@boneyard/engine';
import { layersOf } from '../src/players/net-file.ts';
import { formatNet, loadNet, loadWorkshop } from '../src/workshop.ts';

const workshop = await loadWorkshop(TABLES['classic-draw']);
const net = (name) => readFileSync(`nets/${name}.bin`);

test('a net that is written reads back the same', () => {
  const equity = loadNet(workshop, 0, net('draw'));
  expect(loadNet(workshop, 1, formatNet(workshop, 0, equity))).toEqual(equity);
  const [first, second] = [0, 1].map((slot) => Buffer.from(layersOf(workshop, slot).later));
  expect(second.equals(first)).toBe(true);
});

test('a damaged net, or one for the other set, is refused', async () => {
  const nine = await loadWorkshop(TABLES.cuban);
  expect(() => loadNet(workshop, 0, net('draw').fill(7, 5000, 5002))).toThrow('damaged');
  expect(() => loadNet(nine, 0, net('draw'))).toThrow('another shape');
  expect(() => loadNet(workshop, 0, net('nine'))).toThrow('another shape');
});
