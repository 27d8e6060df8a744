import { expect, test } from 'vitest';
import { commandAt } from '../support/command.js';

const arena = commandAt('dist/bin/boneyard-arena.js');

// The seeds are fixed, so these fail only when Hard changes. It wins by 8 or 9 points a hand.
test.each([
  ['classic-draw', 5],
  ['classic-fives', 5],
  ['partners', 7],
])('Hard has not got weaker: at %s it beats Medium by over %d points a hand', (table, floor) => {
  const duel = `duel hard medium --table ${table} --pairs 25 --seed guard --json`;
  expect(arena(...duel.split(' ')).json().marginPerHand).toBeGreaterThan(floor);
});
