import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OUT_BONUSES, scorePad, sideOf, tableOf, TABLES, winningSides } from '../src/index.ts';
import { anyTable, randomMatch } from './support.ts';

/** What the people at the table would enter for a hand: what they saw, and none of the sums. */
function rowsOf({ table, steps, outcome }) {
  const events = steps.flatMap((step) => step.events);
  const isSettled = outcome && 'award' in outcome;
  const joined =
    outcome?.kind === 'domino' && table.rules.finish === 'exact'
      ? steps.at(-1).events.find(({ kind }) => kind === 'count')
      : undefined;
  const inPlay = events
    .filter((event) => event !== joined && ['count', 'allPass', 'openingPass'].includes(event.kind))
    .map(({ kind, side, worth }) =>
      kind === 'count' ? { kind, side, points: worth } : { kind, side },
    );
  if (!isSettled) return outcome?.kind === 'tie' ? [...inPlay, { kind: 'tie' }] : inPlay;
  const { winner, pips, less } = outcome;
  const bonus = events.find(({ kind }) => OUT_BONUSES.includes(kind))?.kind;
  return [
    ...inPlay,
    { kind: 'hand', side: sideOf(table, winner), pips, less, bonus, count: joined?.worth },
  ];
}

test('under any rules, a pad that is told what happened has the match’s totals after every hand', () => {
  fc.assert(
    fc.property(anyTable, fc.nat(), (table, salt) => {
      const match = randomMatch(table, salt);
      const entered = [];
      for (const hand of match.hands) {
        entered.push(...rowsOf(hand));
        expect(scorePad(table, match.target, table.sides, entered).scores).toEqual(hand.scores);
      }
      expect(scorePad(table, match.target, table.sides, entered).winners[0]).toBe(
        winningSides(match)[0],
      );
    }),
    { numRuns: 120 },
  );
});

test('eight sides may share a pad, and rows after the winning one do not count', () => {
  const hand = (side, pips) => ({ kind: 'hand', side, pips });
  const pad = scorePad(TABLES['classic-fives'], 100, 8, [hand(7, 98), hand(2, 40)]);
  expect(pad).toMatchObject({
    scores: [0, 0, 0, 0, 0, 0, 0, 100],
    winners: [7],
    rows: { length: 1 },
  });
});

test('at trains each side enters every hand, and the lowest total wins once all have', () => {
  const table = tableOf({ table: 'mexican-train' });
  const rows = [
    [0, 30],
    [1, 0],
    [1, 41],
    [1, 9],
    [0, 4],
  ].map(([side, pips]) => ({ kind: 'hand', side, pips }));
  expect(scorePad(table, 2, 2, rows.slice(0, 4))).toMatchObject({
    scores: [30, 41],
    winners: [],
    hand: 2,
    awaited: [0],
  });
  expect(scorePad(table, 2, 2, rows)).toMatchObject({ scores: [34, 41], winners: [0] });
});
