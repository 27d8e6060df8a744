import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OUT_BONUSES, scorePad, sideOf, TABLES, winningSide } from '../src/index.ts';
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
    .map(({ kind, side, worth }) => (kind === 'count' ? { kind, side, points: worth } : { kind, side }));
  if (!isSettled) return outcome?.kind === 'tie' ? [...inPlay, { kind: 'tie' }] : inPlay;
  const { winner, pips, less } = outcome;
  const bonus = events.find(({ kind }) => OUT_BONUSES.includes(kind))?.kind;
  return [...inPlay, { kind: 'hand', side: sideOf(table, winner), pips, less, bonus, count: joined?.worth }];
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
      expect(scorePad(table, match.target, table.sides, entered).winners[0]).toBe(winningSide(match));
    }),
    { numRuns: 120 },
  );
});

test('eight sides may share a pad, and rows after the winning one do not count', () => {
  const hand = (side, pips) => ({ kind: 'hand', side, pips });
  const pad = scorePad(TABLES['classic-fives'], 100, 8, [hand(7, 98), hand(2, 40)]);
  expect(pad).toMatchObject({ scores: [0, 0, 0, 0, 0, 0, 0, 100], winners: [7], rows: { length: 1 } });
});
