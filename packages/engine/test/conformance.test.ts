import { expect, test } from 'vitest';
import {
  actInMatch,
  countOf,
  currentHand,
  dealHand,
  formatAction,
  hash,
  legalActions,
  lineAfter,
  orderOf,
  parseAction,
  parseRecord,
  replayRecord,
  scoresOf,
  startMatch,
  TABLES,
  winningSide,
} from '../src/index.ts';
import { caseLines, caseText } from './support.ts';

test.each(JSON.parse(caseText('counts.json')))(
  'the count agrees with $source',
  ({ table, actions, counts }) => {
    const plays = actions.map(parseAction);
    expect(
      plays.map((_, index) => countOf(lineAfter(TABLES[table], plays.slice(0, index + 1)))),
    ).toEqual(counts);
  },
);

test.each(caseLines('shuffles.jsonl'))(
  'the shuffle with the cut $cut agrees',
  ({ seed, seal, cut, order }) => {
    expect(hash(seed)).toBe(seal);
    expect(orderOf(seed, cut)).toEqual(order);
  },
);

test.each(caseLines('matches.jsonl'))(
  'match %# at $table agrees at every step',
  ({ table, target, cut, hands }) => {
    let match = startMatch(TABLES[table], { target, cut });
    for (const { seed, order, steps, scores } of hands) {
      match = dealHand(match, seed);
      expect(currentHand(match).order).toEqual(order);
      for (const [seat, legal, action, count] of steps) {
        expect(currentHand(match).turn).toBe(seat);
        expect(legalActions(currentHand(match)).map(formatAction).toSorted()).toEqual(
          legal.toSorted(),
        );
        match = actInMatch(match, parseAction(action));
        expect(count === undefined ? undefined : countOf(currentHand(match).line)).toBe(count);
      }
      expect(currentHand(match).outcome).toBeDefined();
      expect(scoresOf(match)).toEqual(scores);
    }
    expect(winningSide(match)).toBeDefined();
  },
);

test('the sample record is true', () => {
  const { match, problem } = replayRecord(parseRecord(caseText('record.json')));
  expect(problem).toBeUndefined();
  expect(match.hands).toHaveLength(2);
});
