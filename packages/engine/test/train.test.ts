import { expect, test } from 'vitest';
import {
  conformRecord,
  currentHand,
  dealHand,
  gameOf,
  hash,
  isOver,
  recordOf,
  replayRecord,
  seatsOf,
  startMatch,
  tableOf,
  winningSides,
  withHand,
} from '../src/index.ts';
import { caseLines, caseText } from './support.ts';

const CASES = caseLines('train.jsonl');
const game = gameOf({ game: 'train' });
const trains = (house) => tableOf({ table: 'mexican-train', house });

test.each(CASES.map((each, index) => [index + 1, each]))('conformance match %i', (_, played) => {
  let match = startMatch(tableOf(played), played);
  for (const { seed, order, steps, scores } of played.hands) {
    match = dealHand(match, seed);
    let hand = currentHand(match);
    expect(hand.order).toEqual(order);
    const found = steps.map(([, , action]) => {
      const step = [hand.turn, game.legalActions(hand).toSorted(), action];
      hand = game.act(hand, action);
      return step;
    });
    expect(found).toEqual(steps.map(([seat, legal, action]) => [seat, legal.toSorted(), action]));
    expect([hand.outcome !== undefined, hand.scores]).toEqual([true, scores]);
    match = withHand(match, hand);
  }
  expect(isOver(match)).toBe(played.hands.length === played.target);
  const players = seatsOf(match.table).map(() => ({ name: '' }));
  const record = conformRecord(recordOf(match, { players }));
  expect([record.version, replayRecord(record).problem]).toEqual([3, undefined]);
});

test('a view is read back from its actions alone, though a first turn may end unannounced', () => {
  for (const played of CASES) {
    const [{ seed, steps }] = played.hands;
    let hand = currentHand(dealHand(startMatch(tableOf(played), played), seed));
    for (const [, , action] of steps.slice(0, 60)) {
      const { drawn: _, ...view } = game.viewOf(hand);
      const { ends: _ends, marked: _marked, sizes: _sizes, ...request } = view;
      expect(game.parseView(request)).toEqual(view);
      hand = game.act(hand, action);
    }
  }
});

test('the deal follows the seats and the set unless it is set, and cannot need the engine', () => {
  const tilesAt = (house) => trains(house).rules.tiles;
  expect([4, 5, 7].map((seats) => tilesAt({ seats }))).toEqual([15, 12, 10]);
  expect(trains({ set: 'double-nine', seats: 8, tiles: 6 }).house).toEqual({
    set: 'double-nine',
    seats: 8,
  });
  expect(() => trains({ seats: 7, tiles: 13 })).toThrow('the deal needs 91, and the set has 90');
  expect(() => trains({ lock: 'seat' })).toThrow(
    '"lock" is not a rule: choose set, seats, tiles, start',
  );
  expect(() => startMatch(trains({ set: 'double-nine' }), { target: 11 })).toThrow('from 1 to 10');
});

test('the lowest total wins, and equal totals share the win', () => {
  const match = dealHand(startMatch(trains({ seats: 3 }), { target: 1 }), hash('seed'));
  const ended = { ...currentHand(match), outcome: { kind: 'tie' }, scores: [7, 30, 7] };
  expect([match, withHand(match, ended)].map(winningSides)).toEqual([[], [0, 2]]);
});

test('a record of version 3 opens and holds', () => {
  const record = conformRecord(JSON.parse(caseText('record-3.json')));
  expect(replayRecord(record).match.hands.map(({ scores }) => scores)).toEqual(
    record.hands.map(({ scores }) => scores),
  );
  expect(() => conformRecord({ ...record, version: 2 })).toThrow('version: must be 3');
});
