import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BUILDS } from '@boneyard/ai-wasm/levels';
import { tableOf, legalActions, TABLES, viewOf } from '@boneyard/engine';
import { randomHand } from '@boneyard/engine/testing';
import { chancePoints } from '../../src/features/review/chance-points.ts';
import {
  answered,
  dayAfter,
  isSound,
  keyOf,
  puzzleOf,
  puzzleSchema,
} from '../../src/features/review/puzzles/puzzle.ts';
import { nextPuzzle, PACK, packIn, progressIn } from '../../src/features/review/puzzles/path.ts';
import { comingBack } from '../../src/features/review/puzzles/round.ts';
import { gameName } from '../../src/features/review/rating/game-name.ts';
import { gamesIn } from '../../src/features/review/rating/games.ts';
import { hasDraws } from '../../src/features/review/reviewed.ts';
import { currentOf, decisionsSchema } from '../../src/features/review/study-result.ts';
import { gameKeyOf } from '../../src/services/storage/tally.ts';

const NOON = new Date(2027, 0, 4, 12).getTime();
const players = [{ name: 'You' }, { name: 'Computer', bot: 'medium' }];
const seven = Array.from({ length: 7 }, (_, index) => {
  const view = viewOf(
    randomHand(TABLES['classic-draw'], index).find((hand) => legalActions(hand).length > 1),
  );
  return puzzleOf({ view, played: view.legal[0] }, players, NOON - index);
});
const storeOf = (puzzles) => new Map(puzzles.map((puzzle) => [keyOf(puzzle), puzzle]));
const firstWith = (puzzles, now) => nextPuzzle(storeOf(puzzles), undefined, 0, now);
const isFromPack = (puzzle) => PACK.has(keyOf(puzzle));

test('a missed puzzle comes back after longer and longer, until it is solved', () => {
  let [puzzle] = seven;
  for (const days of [1, 3, 7, 14, 14]) {
    const now = puzzle.due;
    puzzle = answered(puzzle, false, now);
    expect(puzzle.due).toBe(dayAfter(now, days));
  }
  expect(isFromPack(firstWith([puzzle], puzzle.due - 1))).toBe(true);
  expect(firstWith([puzzle], puzzle.due)).toEqual(puzzle);
  const solved = answered(puzzle, true, puzzle.due);
  expect(isFromPack(firstWith([solved], dayAfter(puzzle.due, 99)))).toBe(true);
});

test('after Start again, the puzzles that come back are those missed the first time', () => {
  const first = [false, false, true].map((wasRight, at) => answered(seven[at], wasRight, NOON));
  const again = first.map((puzzle) => answered(puzzle, !puzzle.last.wasRight, NOON + 1));
  expect(comingBack(again, new Map(again.map((puzzle) => [keyOf(puzzle), puzzle])))).toBe(2);
});

test.each([
  ['classic-draw', true],
  ['club-fives-4', false],
  ['classic-block', false],
])('whether the review speaks of draws at %s is %s', (id, expected) => {
  const table = tableOf({ table: id, house: { tiles: 7 } });
  expect(hasDraws({ table, hands: [randomHand(table, 1).at(-1)] })).toBe(expected);
});

test('giving back an answer that was just shown does not solve a puzzle', () => {
  expect(answered(answered(seven[0], false, NOON), true, NOON + 1).isSolved).toBe(false);
});

test('every third puzzle is a mistake of the player’s own, and solving moves a theme’s progress', () => {
  const stored = storeOf(seven);
  const met = Array.from({ length: 6 }, (_, count) => {
    const puzzle = nextPuzzle(stored, undefined, count, NOON);
    stored.set(keyOf(puzzle), answered(puzzle, true, NOON));
    return puzzle;
  });
  expect(met.map(isFromPack)).toEqual([false, true, true, false, true, true]);
  expect(progressIn(stored)).toEqual({ solved: 4, total: PACK.size });
  const { theme } = met[1];
  expect(progressIn(stored, theme)).toEqual({
    solved: met.filter((puzzle) => puzzle.theme === theme).length,
    total: packIn(theme).length,
  });
});

test('a damaged puzzle is passed over', () => {
  const damaged = { ...seven[0], view: { ...seven[0].view, actions: ['9-9 up'] } };
  expect(firstWith([damaged, seven[1]], NOON)).toEqual(seven[1]);
});

test('puzzles and studies stored in the first format still open', () => {
  const stored = JSON.parse(
    readFileSync(new URL('../fixtures/coach-1.json', import.meta.url), 'utf8'),
  );
  expect(v.parse(puzzleSchema, stored.puzzle)).toEqual(stored.puzzle);
  expect(isSound(stored.puzzle)).toBe(true);
  expect(v.parse(decisionsSchema, stored.review)).toEqual(stored.review);
});

test("a study counts only while its build is the coach's", () => {
  const study = { hands: 1, plays: 1, charged: 1, squares: 1, slips: {} };
  const stored = (build) => currentOf(v.parse(decisionsSchema, { ...study, build }));
  expect(stored(BUILDS.hard)).toMatchObject(study);
  expect([stored('cd685f54'), stored(undefined)]).toEqual([undefined, undefined]);
});

test('games with house rules at one table have different names', () => {
  const games = [{}, { allPass: 10 }, { allPass: 20 }, { allPass: 30 }].map((house) => {
    const choice = { table: 'partners', house };
    return { key: gameKeyOf(choice), table: tableOf(choice) };
  });
  const kept = [{ name: 'Grandma', table: 'partners', house: { allPass: 30 } }];
  const names = games.map((game) => gameName(game, kept));
  expect(new Set(names).size).toBe(4);
  expect(names[3]).toBe('Grandma');
});

test('assisted matches and replayed deals are not rated, and each game is rated apart', () => {
  const studied = (charged, result) => ({
    result: { table: 'partners', house: {}, mode: 'solo', assisted: false, ...result },
    decisions: { hands: 1, plays: 1, charged, atRandom: 9, slips: {} },
  });
  const games = gamesIn([
    studied(1),
    studied(2, { assisted: true }),
    studied(3, { mode: 'daily', replay: true }),
    studied(4, { house: { lock: 'seat' } }),
    studied(5),
  ]);
  expect(games.map(({ matches }) => matches.map(({ charged }) => charged))).toEqual([[5, 1], [4]]);
});

test('the graph draws a blunder at the foot of its drop, even just after good luck', () => {
  const blunder = {
    hand: 1,
    action: 5,
    seat: 0,
    grade: 'blunder',
    chanceLoss: 0.125,
    analysis: { plays: [{ chance: 0.875 }] },
  };
  const points = chancePoints({ plays: [blunder], seats: [{ chances: [0.5, 0.25] }] }, 0);
  expect(points.map(({ value, mark }) => [value, mark])).toEqual([
    [0.5, undefined],
    [0.875, undefined],
    [0.75, 'grade-blunder'],
    [0.25, undefined],
  ]);
});
