import { expect, test } from 'vitest';
import {
  actInMatch,
  chainFrom,
  currentHand,
  dealHand,
  earlierIn,
  hash,
  legalActions,
  parseView,
  recordOf,
  rewind,
  startMatch,
  TABLES,
  viewOf,
} from '../src/index.ts';

/** So many hands of the first legal action, and one more just dealt. */
function matchAfter(id, hands) {
  const chain = chainFrom(hash(id));
  let match = dealHand(startMatch(TABLES[id], { target: 1000 }), chain[1]);
  while (match.hands.length <= hands) {
    const hand = currentHand(match);
    match = hand.outcome
      ? dealHand(match, chain[match.hands.length + 1])
      : actInMatch(match, legalActions(hand)[0]);
  }
  return match;
}

test.each(['classic-draw', 'dominican', 'cuban'])(
  'at %s a view has the last eight hands, and the record gives the same',
  (id) => {
    const match = matchAfter(id, 10);
    const players = match.hands[0].held.map(() => ({ name: 'A' }));
    const record = recordOf(match, { players });
    for (const [index, hand] of match.hands.entries()) {
      const view = viewOf(rewind(hand, 0));
      expect(view.earlier?.length ?? 0).toBe(Math.min(index, 8));
      expect(parseView(view).earlier).toEqual(view.earlier);
      expect(earlierIn(record, index + 1).earlier).toEqual(view.earlier);
    }
    expect(viewOf(currentHand(match)).earlier.at(-1).actions).toEqual(record.hands[9].actions);
  },
);

test.each([
  [{ actions: ['pass'] }, 'earlier[0].actions[0]: '],
  [{ actions: 3 }, 'earlier[0].actions'],
  [{ dealt: [] }, 'earlier[0].dealt: this table deals 7 tiles to each of 4 seats'],
  [{ drawn: ['6-6'] }, 'earlier[0]: a tile is listed twice'],
  [{ opener: 4 }, 'earlier[0].opener: this table has seats 0 to 3'],
  [{ scores: [1000, 0] }, 'earlier[0].scores: the match is already won'],
])('an earlier hand with %j is refused', (change, message) => {
  const view = viewOf(currentHand(matchAfter('partners', 1)));
  const earlier = [{ ...view.earlier[0], ...change }];
  expect(() => parseView({ ...view, earlier })).toThrow(message);
});
