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
  tableOf,
  TABLES,
  winningSides,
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

/** Plays a case, checking it at every step, and returns its match. */
function played({ table, house, target, cut, hands }) {
  let match = startMatch(tableOf({ table, house }), { target, cut });
  for (const { seed, order, steps, scores } of hands) {
    match = dealHand(match, seed);
    expect(currentHand(match).order).toEqual(order);
    for (const [seat, legal, action, count] of steps) {
      expect(currentHand(match).turn).toBe(seat);
      expect(legalActions(currentHand(match)).map(formatAction).toSorted()).toEqual(
        legal.toSorted(),
      );
      match = actInMatch(match, parseAction(action));
      if (count !== undefined) expect(countOf(currentHand(match).line)).toBe(count);
    }
    expect(currentHand(match).outcome).toBeDefined();
    expect(scoresOf(match)).toEqual(scores);
  }
  return match;
}

test.each(caseLines('matches.jsonl'))('match %# at $table agrees at every step', (given) => {
  const match = played(given);
  expect(winningSides(match)[0]).toBeDefined();
});

/** The cases' words for an event of ours. */
function wordsFor({ kind, lost }) {
  if (lost === 'reachesTarget') return ['a bonus that does not fit'];
  if (lost) return [lost === 'belowEntry' ? 'below the entry' : 'past the target'];
  return { love: ['back to love'], allPass: [kind], openingPass: [kind] }[kind] ?? [];
}

test.each(caseLines('world.jsonl'))('world match %# at $table agrees at every step', (given) => {
  const match = played(given);
  for (const [index, hand] of match.hands.entries()) {
    const words = hand.steps.flatMap((step) => step.events).flatMap(wordsFor);
    // The cases have two names for a return to love.
    const listed = given.hands[index].events.map((word) => word.replace('one all', 'back to love'));
    expect(listed).toEqual(expect.arrayContaining(words));
  }
});

test('every table has the rules and the target of the specification', () => {
  const ours = Object.values(TABLES).map(({ id, rules, target }) => [id, { rules, target }]);
  expect(Object.fromEntries(ours)).toEqual(JSON.parse(caseText('tables.json')));
});

test('the sample record is true', () => {
  const { match, problem } = replayRecord(parseRecord(caseText('record.json')));
  expect(problem).toBeUndefined();
  expect(match.hands).toHaveLength(2);
});
