import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ARMS,
  EMPTY_LINE,
  endOf,
  isDouble,
  lay,
  lineAfter,
  parseAction,
  playsOn,
  TABLES,
  TILES,
} from '@boneyard/engine';
import { anyHand, anyTable } from '../../engine/test/support.ts';
import { smallestSides } from '../bench/tile-sizes.js';
import { fitCamera } from '../src/table/layout/camera.ts';
import { layOut } from '../src/table/layout/layout.ts';
import { boundsOf, boxOf, overlaps } from '../src/table/layout/spot.ts';

const SHAPES = ['tall', 'wide'];
const WIDEST = { tall: 20, wide: 27 };

function halvesOf(spot) {
  return [-0.5, 0.5].map((offset, index) => ({
    pip: spot.halves[index],
    x: spot.x + (spot.upright ? 0 : offset),
    y: spot.y + (spot.upright ? offset : 0),
  }));
}

/** Whether two squares share some length of an edge. */
function touch(a, b) {
  const [near, far] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)].toSorted(
    (one, other) => one - other,
  );
  return far === 1 && near < 1;
}

const tileHalves = (spot) => spot.halves.toSorted().toReversed().join('-');

/** What is wrong with the layout after a play, by rules 1 to 4. */
function faults(table, before, play, shape) {
  const line = lay(table, before, play);
  const [was, now] = [layOut(before, shape), layOut(line, shape)];
  const found = [];
  const unplayed = TILES.filter((tile) => !line.plays.some((each) => each.tile === tile));
  const ghosts = playsOn(line, unplayed).map((each) => ({
    arm: each.arm,
    spot: now.ghostOf(each),
  }));
  const all = [...now.spots.map((spot) => ({ spot })), ...ghosts];
  const clash = (a, b) => a !== b && !(a.arm && a.arm === b.arm) && overlaps(a.spot, b.spot);
  if (all.some((a) => all.some((b) => clash(a, b)))) found.push('an overlap');

  const spotOf = (tile) => now.spots.find((spot) => spot.tile === tile);
  let earlier = EMPTY_LINE;
  for (const each of line.plays) {
    const spot = spotOf(each.tile);
    if (tileHalves(spot) !== each.tile) found.push(`${each.tile} shows other pips`);
    if (each.arm) {
      const { pip, tile } = endOf(earlier, each.arm);
      const [own, other] = [spot, spotOf(tile)].map((one) =>
        halvesOf(one).filter((half) => half.pip === pip),
      );
      if (!own.some((a) => other.some((b) => touch(a, b))))
        found.push(`${each.tile} does not touch ${tile}`);
      if (isDouble(each.tile) && spot.upright === spotOf(tile).upright)
        found.push(`${each.tile} is not crosswise`);
    }
    earlier = lay(table, earlier, each);
  }

  const kept = JSON.stringify([...was.spots, was.ghostOf(play)]) === JSON.stringify(now.spots);
  if (!kept && line.spinner === before.spinner) found.push('a tile moved');
  const { left, right } = boundsOf(all.map(({ spot }) => spot));
  if (right - left > WIDEST[shape]) found.push('an arm ran off the table');
  return found;
}

function faultsOver(table, plays) {
  return SHAPES.flatMap((shape) =>
    plays.flatMap((play, index) =>
      faults(table, lineAfter(table, plays.slice(0, index)), play, shape),
    ),
  );
}

/** Lays as much of the whole set as will go, taking the first fit from lists in order of taste. */
function greedyLine(table, tiles, arms) {
  let line = EMPTY_LINE;
  for (let rest = tiles; ;) {
    const plays = playsOn(line, rest);
    const wanted = arms[line.plays.length % arms.length];
    const play = plays.find((each) => each.arm === wanted) ?? plays[0];
    if (!play) return line.plays;
    line = lay(table, line, play);
    rest = rest.filter((tile) => tile !== play.tile);
  }
}

/** The plays that lead an arm through these numbers. */
const walk = (arm, pips) =>
  Array.from(pips.slice(1), (pip, index) => parseAction(`${pips[index]}-${pip} ${arm}`));

test('the line keeps its rules in played hands at every table', () => {
  fc.assert(
    fc.property(anyHand, (states) => {
      expect(faultsOver(states[0].table, states.at(-1).line.plays)).toEqual([]);
    }),
    { numRuns: 100 },
  );
});

test('the line keeps its rules when the whole set is laid, however unevenly', () => {
  const order = fc.shuffledSubarray(TILES, { minLength: 28 });
  const tastes = fc.array(fc.constantFrom(...ARMS), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(
      fc.oneof(anyTable, fc.constant(TABLES['club-fives-4'])),
      order,
      tastes,
      fc.boolean(),
      (table, tiles, arms, doublesFirst) => {
        const sorted = doublesFirst
          ? [tiles[0], ...tiles.slice(1).toSorted((a, b) => isDouble(b) - isDouble(a))]
          : tiles;
        expect(faultsOver(table, greedyLine(table, sorted, arms))).toEqual([]);
      },
    ),
    { numRuns: 100 },
  );
});

describe.each(['classic-draw', 'club-fives-2'])('the worst hands at %s', (id) => {
  const CIRCUIT = '00112233445566024613503625140';

  test.each(['left', 'right'])(
    '27 tiles on the %s arm, with doubles at corners and side by side',
    (arm) => {
      // Every rotation of the circuit puts the doubles, and the spinner, somewhere else.
      for (let start = 0; start < 28; start++) {
        const pips = CIRCUIT.slice(start, 28) + CIRCUIT.slice(0, start + 1);
        const [opening, ...rest] = walk(arm, pips);
        if (!isDouble(opening.tile) && pips[1] > pips[0] !== (arm === 'left')) continue;
        expect(rest).toHaveLength(27);
        expect(faultsOver(TABLES[id], [{ kind: 'open', tile: opening.tile }, ...rest])).toEqual([]);
      }
    },
  );
});

test.each([
  [
    'a spinner that comes late beside a corner',
    '6-5',
    [
      ['left', '643322'],
      ['right', '51'],
      ['top', '3066'],
      ['bottom', '355'],
    ],
  ],
  [
    'four uneven arms',
    '6-6',
    [
      ['left', '60'],
      ['right', '611'],
      ['top', '62233445502413'],
      ['bottom', '6403512'],
    ],
  ],
])('%s', (_, opening, arms) => {
  const plays = [parseAction(opening), ...arms.flatMap(([arm, pips]) => walk(arm, pips))];
  expect(new Set(plays.map((play) => play.tile)).size).toBe(plays.length);
  expect(faultsOver(TABLES['club-fives-2'], plays)).toEqual([]);
});

test('the camera keeps every tile in view', () => {
  const size = fc.record({
    width: fc.integer({ min: 200, max: 1500 }),
    height: fc.integer({ min: 150, max: 900 }),
  });
  fc.assert(
    fc.property(anyHand, size, fc.constantFrom(...SHAPES), (states, { width, height }, shape) => {
      const { spots } = layOut(states.at(-1).line, shape);
      const { x, y, scale } = fitCamera(spots, { width, height });
      for (const { left, right, top, bottom } of spots.map(boxOf)) {
        expect(Math.max(x - left, right - x) * scale).toBeLessThanOrEqual(width / 2);
        expect(Math.max(y - top, bottom - y) * scale).toBeLessThanOrEqual(height / 2);
      }
    }),
  );
});

test('on a small phone, tiles are large enough in 99% of positions from real play', async () => {
  for (const { least, share } of await smallestSides(520))
    expect({ least, enough: share >= 0.99 }).toEqual({ least, enough: true });
});
