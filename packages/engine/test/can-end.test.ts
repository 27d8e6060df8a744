import { expect, test } from 'vitest';
import { canEnd, startMatch, tableOf, TABLES } from '../src/index.ts';

test.each([
  ['an entry that few hands reach', 'club-block-2', { entry: 50 }, 100],
  ['a long run to love', 'six-love', {}, 20],
  ['a high target at a point a hand', 'classic-block', { award: 'point' }, 600],
])('a match with %s can hardly end, but can still be dealt', (_, id, house, target) => {
  const table = tableOf({ table: id, house });
  expect(canEnd(table, target)).toBe(false);
  expect(startMatch(table, { target }).target).toBe(target);
});

test('the same entry is allowed where hands pay more', () => {
  expect(canEnd(tableOf({ table: 'dominican', house: { entry: 50 } }))).toBe(true);
});

test('every named table can end, even one point past its own target', () => {
  expect(Object.values(TABLES).filter((table) => !canEnd(table, table.target + 1))).toEqual([]);
});
