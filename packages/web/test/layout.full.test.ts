import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ARMS,
  EMPTY_LINE,
  endOf,
  isDouble,
  isPlay,
  lay,
  lineAfter,
  parseAction,
  playsOn,
  TABLES,
  tilesOf,
} from '@boneyard/engine';
import { anyHand, anyNamedTable } from '@boneyard/engine/testing';
import { feltOn, hasMoved, measure, ROWS } from '../bench/tile-sizes.js';
import { boxAround, centreOf, overlaps, touches } from '../src/board/layout/box.ts';
import { fitCamera, keepInView } from '../src/board/layout/camera.ts';
import { layOut } from '../src/board/layout/layout.ts';
import { isUpright } from '../src/board/layout/spot.ts';
import { turnsOf } from '../src/board/seat-turns.ts';
import { placeOf } from '../src/board/seating.ts';
import SAVED from './fixtures/hard-positions-1.json';

const PHONE = { width: 322, height: 338 };
const anyFelt = fc.record({
  width: fc.integer({ min: 240, max: 1500 }),
  height: fc.integer({ min: 150, max: 900 }),
});

function halvesOf(spot) {
  const { x, y } = centreOf(spot.box);
  return [-0.5, 0.5].map((offset, index) => ({
    pip: spot.halves[index],
    ...(isUpright(spot) ? { x, y: y + offset } : { x: x + offset, y }),
  }));
}

/** Whether two squares share some length of an edge. */
function touch(a, b) {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return Math.max(across, down) === 1 && Math.min(across, down) < 1;
}

/** Rule 1, with the ghosts of every tile not yet laid, and the open ends' numbers. */
function overlapsIn(layout, line, table) {
  const unplayed = tilesOf(table.rules.set).filter(
    (tile) => !line.plays.some((each) => each.tile === tile),
  );
  const ghosts = playsOn(line, unplayed).map((play) => ({
    ...layout.ghostOf(play),
    arm: play.arm,
  }));
  const numbers = layout.ends.map(({ arm, at }) => ({
    tile: 'an end',
    arm,
    box: boxAround(at, 1),
  }));
  const all = [...layout.spots, ...ghosts, ...numbers];
  const clash = (a, b) => a !== b && !(a.arm && a.arm === b.arm) && overlaps(a.box, b.box);
  return all.flatMap((a) =>
    all.filter((b) => clash(a, b)).map((b) => `${a.tile} lies on ${b.tile}`),
  );
}

/** Rule 2, and a tile touches no other. */
function badJoinsIn(layout, line, table) {
  const spotOf = (tile) => layout.spots.find((spot) => spot.tile === tile);
  const found = [];
  let earlier = EMPTY_LINE;
  for (const play of line.plays) {
    const spot = spotOf(play.tile);
    if (spot.halves.toSorted().toReversed().join('-') !== play.tile)
      found.push(`${play.tile} shows other pips`);
    if (play.arm) {
      const { pip, tile } = endOf(earlier, play.arm);
      const [own, other] = [spot, spotOf(tile)].map((one) =>
        halvesOf(one).filter((half) => half.pip === pip),
      );
      if (!own.some((a) => other.some((b) => touch(a, b))))
        found.push(`${play.tile} does not touch ${tile}`);
      for (const laid of earlier.plays) {
        if (laid.tile !== tile && touches(spot.box, spotOf(laid.tile).box))
          found.push(`${play.tile} touches ${laid.tile}`);
      }
      if (isDouble(play.tile) && isUpright(spot) === isUpright(spotOf(tile)))
        found.push(`${play.tile} is not crosswise`);
    }
    earlier = lay(table, earlier, play);
  }
  return found;
}

/** Rules 3 and 4: a tile lies where its ghost was, unless a new shape is a fifth larger, and all is in view. */
function badMovesIn(before, layout, play, felt) {
  const { x, y, scale } = fitCamera(layout.bounds, felt);
  const isReshaped = hasMoved({ spots: [...before.spots, before.ghostOf(play)] }, layout);
  const isOff = ({ box: { left, top, right, bottom } }) =>
    Math.max(x - left, right - x) * scale > felt.width / 2 ||
    Math.max(y - top, bottom - y) * scale > felt.height / 2;
  return [
    ...(isReshaped && scale < 1.2 * fitCamera(before.bounds, felt).scale
      ? ['the line moved for too little']
      : []),
    ...layout.spots.filter(isOff).map(({ tile }) => `${tile} is out of view`),
  ];
}

function faultsOver(table, plays, felt = PHONE) {
  let before = layOut(EMPTY_LINE, table, felt);
  return plays.flatMap((play, index) => {
    const line = lineAfter(table, plays.slice(0, index + 1));
    const layout = layOut(line, table, felt);
    const found = [
      ...overlapsIn(layout, line, table),
      ...badJoinsIn(layout, line, table),
      ...badMovesIn(before, layout, play, felt),
    ];
    before = layout;
    return found;
  });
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

test('the line keeps its rules in played hands, under any rules and on any screen', () => {
  fc.assert(
    fc.property(anyHand, anyFelt, (states, felt) => {
      expect(faultsOver(states[0].table, states.at(-1).line.plays, felt)).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('the line keeps its rules when the whole set is laid, however unevenly', () => {
  const dealt = fc
    .oneof(anyNamedTable, fc.constantFrom(TABLES['club-fives-4'], TABLES.cuban))
    .chain((table) => {
      const tiles = tilesOf(table.rules.set);
      return fc.tuple(fc.constant(table), fc.shuffledSubarray(tiles, { minLength: tiles.length }));
    });
  const tastes = fc.array(fc.constantFrom(...ARMS), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(
      dealt,
      tastes,
      fc.integer({ min: -1, max: 1 }),
      ([table, [first, ...rest]], arms, doublesFirst) => {
        const tiles = [
          first,
          ...rest.toSorted((a, b) => doublesFirst * (isDouble(b) - isDouble(a))),
        ];
        expect(faultsOver(table, greedyLine(table, tiles, arms))).toEqual([]);
      },
    ),
    { numRuns: 30 },
  );
});

describe.each(['classic-draw', 'club-fives-2'])('the worst hands at %s', (id) => {
  const CIRCUIT = '00112233445566024613503625140';

  test('27 tiles on one arm, with doubles at corners and side by side', () => {
    // Every rotation of the circuit puts the doubles, and the spinner, somewhere else.
    for (let start = 0; start < 28; start += 3) {
      const pips = CIRCUIT.slice(start, 28) + CIRCUIT.slice(0, start + 1);
      const [opening, ...rest] = walk(pips[1] > pips[0] ? 'left' : 'right', pips);
      expect(rest).toHaveLength(27);
      expect(faultsOver(TABLES[id], [{ kind: 'open', tile: opening.tile }, ...rest])).toEqual([]);
    }
  });
});

test.each([
  [
    'a spinner that comes late beside a corner',
    '6-5',
    { left: '643322', right: '51', top: '3066', bottom: '355' },
  ],
  [
    'four uneven arms',
    '6-6',
    { left: '60', right: '611', top: '62233445502413', bottom: '6403512' },
  ],
])('%s keeps the rules', (_, opening, arms) => {
  const plays = [
    parseAction(opening),
    ...Object.entries(arms).flatMap(([arm, pips]) => walk(arm, pips)),
  ];
  expect(faultsOver(TABLES['club-fives-2'], plays)).toEqual([]);
});

test('one long arm takes the room that the short ones leave, on a small phone', () => {
  const { table: id, hands } = SAVED['one-long-arm'];
  const [table, plays] = [TABLES[id], hands[0].map(parseAction).filter(isPlay)];
  const felt = feltOn({ width: 375, height: 553 }, table, 7);
  expect(faultsOver(table, plays, felt)).toEqual([]);
  expect(
    fitCamera(layOut(lineAfter(table, plays), table, felt).bounds, felt).scale,
  ).toBeGreaterThan(22);
});

test.each(ROWS)('tiles are large enough in real play at $name', async (row) => {
  const { sizes } = await measure(row, 40);
  for (const [index, target] of row.targets.entries())
    expect(sizes[index]).toBeGreaterThanOrEqual(target);
});

test('the seats go round in the order of play, to the right where the table plays so', () => {
  const places = (seats, viewer, playsRight) =>
    Array.from({ length: seats }, (_, seat) => placeOf(seat, seats, viewer, playsRight));
  expect(places(4, 0, false)).toEqual(['near', 'left', 'far', 'right']);
  expect(places(4, 0, true)).toEqual(['near', 'right', 'far', 'left']);
  expect(places(3, 2, true)).toEqual(['right', 'left', 'near']);
  expect(places(2, 1, false)).toEqual(['far', 'near']);
});

test('a turn has its own draws alone', () => {
  const steps = [
    [0, '6-6'],
    [1, 'draw'],
    [1, '6-1 left'],
    [0, 'draw'],
    [0, 'pass'],
    [1, 'draw'],
    [1, 'draw'],
  ].map(([seat, action]) => ({ seat, action: parseAction(action) }));
  expect(turnsOf({ game: TABLES['classic-draw'], steps })).toMatchObject([
    { seat: 0, drawn: 0 },
    { seat: 1, drawn: 1, ending: { tile: '6-1' } },
    { seat: 0, drawn: 1, ending: { kind: 'pass' }, open: [1, 6] },
    { seat: 1, drawn: 2 },
  ]);
});

test('however far the line is panned, a tile stays in view', () => {
  const corners = [
    { x: -140, y: -150 },
    { x: 140, y: 150 },
  ];
  const pan = fc.integer({ min: -3000, max: 3000 });
  fc.assert(
    fc.property(pan, pan, fc.double({ min: 1, max: 3, noNaN: true }), (x, y, zoom) => {
      const lens = keepInView({ x, y, zoom }, corners, PHONE);
      const isShown = (at) =>
        Math.abs(at.x * zoom + lens.x) < PHONE.width / 2 &&
        Math.abs(at.y * zoom + lens.y) < PHONE.height / 2;
      expect(corners.some(isShown)).toBe(true);
    }),
  );
  expect(keepInView({ x: 250, y: 260, zoom: 2 }, corners, PHONE)).toEqual({
    x: 250,
    y: 260,
    zoom: 2,
  });
});
