import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  act,
  ARMS,
  bears,
  chainFrom,
  dailySecret,
  formatAction,
  hash,
  IllegalAction,
  knowledgeOf,
  legalActions,
  nextLeader,
  parseAction,
  parseView,
  seatsOf,
  startHand,
  startMatch,
  TABLES,
  tidyCut,
  TILES,
  tilesOf,
  viewOf,
  worstDrawRun,
} from '../src/index.ts';
import { MAX_ACTIONS } from '../src/request.ts';
import { anyHand, handAfter, withHiddenSwapped, runs } from './support.ts';

const DEAL = '6-6 6-3 5-2 4-4 1-0 2-2 3-0  6-1 5-5 4-3 2-1 0-0 5-4 3-3';
const ALL_ACTIONS = [
  'draw',
  'pass',
  'defer',
  ...TILES,
  ...TILES.flatMap((tile) => ARMS.map((arm) => `${tile} ${arm}`)),
];

test('the tiles of the set are always all there, once each', () => {
  fc.assert(
    fc.property(anyHand, (states) => {
      for (const { table, held, boneyard, line } of states) {
        expect(
          [...held.flat(), ...boneyard, ...line.plays.map((play) => play.tile)].toSorted(),
        ).toEqual(tilesOf(table.rules.set));
      }
    }),
  );
});

test('every hand ends, within the actions that a request may hold', () => {
  fc.assert(
    fc.property(anyHand, (states) => {
      expect(states.length).toBeLessThanOrEqual(MAX_ACTIONS);
      expect(legalActions(states.at(-1))).toEqual([]);
    }),
  );
});

test('two deals that look the same from a seat give it the same view', () => {
  fc.assert(
    fc.property(
      anyHand,
      fc.nat(),
      fc.nat(),
      fc.tuple(fc.nat(), fc.nat()),
      (states, at, who, swap) => {
        const hand = states[at % (states.length - 1)];
        const seat = who % hand.table.seats;
        const twin = withHiddenSwapped(hand, seat, swap);
        fc.pre(twin !== undefined);
        expect(viewOf(twin, seat)).toEqual(viewOf(hand, seat));
      },
    ),
  );
});

test('what a view is said to prove is true of the hidden hands', () => {
  fc.assert(
    fc.property(anyHand, (states) => {
      for (const hand of states.slice(0, -1)) {
        const known = knowledgeOf(parseView(viewOf(hand)));
        expect(known.sizes).toEqual(hand.held.map((tiles) => tiles.length));
        expect(known.scores).toEqual(hand.scores);
        for (const seat of seatsOf(hand.table)) {
          expect(
            hand.held[seat].filter((tile) => known.lacks[seat].some((pip) => bears(tile, pip))),
          ).toEqual([]);
        }
      }
    }),
    { numRuns: runs(60) },
  );
});

test('every action that is not legal is refused, and changes nothing', () => {
  fc.assert(
    fc.property(anyHand, fc.nat(), (states, at) => {
      const hand = states[at % states.length];
      const before = structuredClone(hand);
      const legal = legalActions(hand).map(formatAction);
      for (const text of ALL_ACTIONS.filter((each) => !legal.includes(each))) {
        expect(() => act(hand, parseAction(text))).toThrow(IllegalAction);
      }
      expect(hand).toEqual(before);
    }),
    { numRuns: runs(30) },
  );
});

test.each([
  [['6-3'], '"6-3" is not allowed: the heaviest tile, 6-6, must open'],
  [['6-6 left'], 'names an arm, but the opening tile takes none'],
  [['6-6', '5-5 left'], '"5-5 left" does not fit: the left arm shows 6'],
  [['6-6', '6-3 left'], 'seat 1 does not hold 6-3'],
  [['6-6', '6-1 top'], 'the top arm is not open'],
  [['6-6', '6-1'], 'needs an arm'],
  [['6-6', 'draw'], 'seat 1 can play 6-1 left'],
])('after %j the error says: %s', (actions, message) => {
  expect(() => handAfter('classic-draw', DEAL, ...actions)).toThrow(message);
});

test('parseAction and formatAction are inverses', () => {
  expect(ALL_ACTIONS.map((text) => formatAction(parseAction(text)))).toEqual(ALL_ACTIONS);
});

test('the winner of a club hand may lead any tile', () => {
  fc.assert(
    fc.property(anyHand, (states) => {
      const last = states.at(-1);
      const { lead, finish } = last.table.rules;
      fc.pre(lead === 'winner' && finish === 'reach' && last.outcome.kind !== 'tie');
      const next = startHand({ ...last, leader: nextLeader(last) });
      expect(legalActions(next).map(formatAction)).toEqual(next.held[last.outcome.winner]);
    }),
    { numRuns: runs(30) },
  );
});

test('a chain runs from the seal to the secret, each link the hash of the next', () => {
  const chain = chainFrom(dailySecret('2027-01-31'));
  expect(chain).toHaveLength(1001);
  expect(chain.at(-1)).toBe(hash('boneyard daily 2027-01-31'));
  expect(chain.slice(1).map(hash)).toEqual(chain.slice(0, -1));
});

test('a cut is trimmed, composed and held to 100 code points', () => {
  expect(tidyCut('  cafe\u0301 ')).toBe('caf\u00e9');
  expect(tidyCut('🎲'.repeat(120))).toBe('🎲'.repeat(100));
});

test.each([0, 1001, 2.5])('a target of %d is refused', (target) => {
  expect(() => startMatch(TABLES.partners, { target })).toThrow('from 1 to 1000');
});

test('two useless draws, among 20 unseen tiles of which 6 fit, happen 14/20 × 13/19 of the time', () => {
  const order = '6-6 6-3 5-2 4-4 1-0 2-2 3-0  1-1 5-5 4-3 2-1 0-0 5-4 3-3  2-0 3-1 6-0';
  const hand = handAfter('classic-draw', order, '6-6', 'draw', 'draw', 'draw', '6-0 left');
  expect(worstDrawRun(hand, 1)).toEqual({ misses: 2, chance: (14 / 20) * (13 / 19) });
});
