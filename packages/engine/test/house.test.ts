import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  currentHand,
  dealHand,
  formatHouse,
  hash,
  parseHouse,
  parseRecord,
  parseRuleFlags,
  parseView,
  replayRecord,
  scoresOf,
  sidesOf,
  startMatch,
  tableOf,
  TABLES,
  viewOf,
} from '../src/index.ts';
import { conformHouse } from '../src/house.ts';
import { anyRules, anyTable, caseText, randomHand, randomMatch } from './support.ts';

test("each side's score is the sum of its events, under any rules", () => {
  fc.assert(
    fc.property(anyTable, fc.nat(), fc.integer({ min: 1, max: 120 }), (table, salt, target) => {
      const match = randomMatch(table, salt, { target, hands: 5 });
      const events = match.hands.flatMap((hand) => hand.steps).flatMap((step) => step.events);
      const sums = sidesOf(table).map((side) =>
        events.reduce((sum, event) => sum + (event.side === side ? event.points : 0), 0),
      );
      expect(scoresOf(match)).toEqual(sums);
    }),
  );
});

test('parseHouse and formatHouse are inverses', () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      expect(parseHouse(formatHouse(rules), 'classic-fives')).toEqual(rules);
    }),
  );
});

test('rules are read in any letter case, with spaces', () => {
  expect(
    parseRuleFlags([' AllPass = 30', 'LOCK=Side', 'firsthands=[100, 75]'], 'dominican'),
  ).toEqual({
    allPass: 30,
    lock: 'side',
    firstHands: [100, 75],
  });
});

describe.each([
  [{ capicua: 25 }, /"capicua" is not a rule.*outBothEnds/],
  [{ tiles: 20 }, /tiles.*from 5 to 14/],
  [{ lock: 'me' }, /lock.*side.*seat.*locker.*nobody/],
  [{ partners: true }, /partners.*seats/],
])('the rules %j get an error that names the rule and what it allows', (house, message) => {
  test('in a record', () => {
    const record = { ...JSON.parse(caseText('record.json')), version: 2, house };
    expect(() => parseRecord(JSON.stringify(record))).toThrow(message);
  });

  test('in an address or a flag', () => {
    const pairs = Object.entries(house).map(([name, value]) => [name, String(value)]);
    expect(() =>
      tableOf({ table: 'classic-fives', house: parseHouse(pairs, 'classic-fives') }),
    ).toThrow(message);
  });

  test("in a bot's request", () => {
    const view = viewOf(randomHand(TABLES['classic-fives'], 1)[1]);
    const rules = { ...TABLES['classic-fives'].rules, ...house };
    expect(() => parseView({ ...view, rules })).toThrow(message);
  });
});

test("a house rule that repeats the table's own changes nothing", () => {
  expect(tableOf({ table: 'partners', house: conformHouse({ seats: 4 }, 'partners') })).toBe(
    TABLES.partners,
  );
});

test('the lot picks the first opener from the seed and the cut', () => {
  const seeds = Array.from({ length: 8 }, (_, index) => hash(`lot ${index}`));
  const match = startMatch(TABLES['fives-and-threes'], { cut: 'pub' });
  expect(seeds.map((seed) => currentHand(dealHand(match, seed)).opener)).toEqual(
    seeds.map((seed) => Number.parseInt(hash(`${seed}:pub:lot`).slice(0, 8), 16) % 2),
  );
});

test('the sample record of version 2 is true', () => {
  const { match, problem } = replayRecord(parseRecord(caseText('record-2.json')));
  expect(problem).toBeUndefined();
  expect(match.table).toMatchObject({ id: 'cuban', house: { allPass: 30, lock: 'side' } });
  expect(match.hands).toHaveLength(2);
});
