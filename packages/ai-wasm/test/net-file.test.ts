import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TABLES } from '@boneyard/engine';
import releases from '../src/builds/releases.json';
import { layersOf } from '../src/net-file.ts';
import { formatNet, loadNet, loadWorkshop, NETS } from '../src/workshop.ts';

const workshop = await loadWorkshop(TABLES['classic-draw'].rules);
const isZero = (row) => row.every((weight) => weight === 0);

test('a net from before the clues loads with nothing in their rows, for training to go on from', () => {
  const { files } = releases.find(({ ids }) => ids.hard === 'f846ac84');
  const older = readFileSync(new URL(`../builds/${files['nets/draw.bin']}`, import.meta.url));
  const { rows } = layersOf(workshop, 0);
  rows.at(-1).fill(1);
  const equity = loadNet(workshop, 0, older);
  expect(isZero(rows.at(-1))).toBe(true);
  expect(rows.every(isZero)).toBe(false);
  expect(loadNet(workshop, 1, formatNet(workshop, 0, equity))).toEqual(equity);
});

test('a net for the other set is refused', async () => {
  const nine = await loadWorkshop(TABLES.cuban.rules);
  expect(() => loadNet(nine, 0, readFileSync(NETS.draw))).toThrow('another shape');
  expect(() => loadNet(workshop, 0, readFileSync(NETS.nine))).toThrow('another shape');
});
