// How large the tiles are drawn on a phone, over hands played by Medium at every table.

import { chooseAction } from '@boneyard/ai-wasm';
import {
  act,
  hash,
  lineAfter,
  orderOf,
  parseAction,
  startHand,
  TABLES,
  viewOf,
} from '@boneyard/engine';
import { fitCamera } from '../src/board/layout/camera.ts';
import { layOut } from '../src/board/layout/layout.ts';

/**
 * What the page takes from the screen with the coach on, in pixels: across, with seats at the
 * sides; and down, with one row in the rack or two. A browser test holds the page to these.
 */
const TAKEN = {
  across: { 2: 4, more: 38 },
  down: { oneRow: 302, twoRows: 362 },
  /** Four seats fill the far edge, so a boneyard, a count or a bonus takes a row of its own. */
  gauges: 25,
  tilesInRow: 11,
};

export function feltOn(screen, table, tilesHeld) {
  const { draw, count, carry, firstHands } = table.rules;
  const hasGauges =
    table.seats > 2 && (draw || count !== 'none' || carry !== 'none' || firstHands.length > 0);
  const down = tilesHeld > TAKEN.tilesInRow ? TAKEN.down.twoRows : TAKEN.down.oneRow;
  return {
    width: screen.width - (TAKEN.across[table.seats] ?? TAKEN.across.more),
    height: screen.height - down - (hasGauges ? TAKEN.gauges : 0),
  };
}

const PHONE = { width: 360, height: 640 };
const SHORT = { width: 375, height: 553 };
const isNine = (table) => table.rules.set === 'double-nine';

/** The targets are a median, a size that 99% of positions reach, and one that all do. */
export const ROWS = [
  {
    name: '360 × 640, two arms',
    screen: PHONE,
    targets: [34, 22, 18],
    has: (table) => !table.rules.spinner && !isNine(table),
  },
  {
    name: '360 × 640, four arms',
    screen: PHONE,
    targets: [28, 18, 15],
    has: (table) => table.rules.spinner,
  },
  { name: '375 × 553, any', screen: SHORT, targets: [26, 16, 14], has: (table) => !isNine(table) },
  { name: '360 × 640, double-nine', screen: PHONE, targets: [28, 17, 15], has: isNine },
];

/** The positions of one hand. Every other hand is opened freely, as a winner would. */
async function positionsOf(table, index) {
  const order = orderOf(hash(`sizes ${index}`), '', table.rules.set);
  const leader = table.rules.lead !== 'heaviest' && index % 2 === 1 ? 0 : undefined;
  const positions = [];
  for (
    let hand = startHand({ table, order, leader, mayDefer: false, target: 1000 });
    !hand.outcome;
  ) {
    hand = act(hand, parseAction(await chooseAction('medium', viewOf(hand))));
    if (hand.line.plays.length > 0) positions.push(hand);
  }
  return positions;
}

export function hasMoved(before, after) {
  return before.spots.some(
    (spot, index) => JSON.stringify(spot) !== JSON.stringify(after.spots[index]),
  );
}

/** A row's median, 1st percentile and least size, and the share of hands that reshape at most twice. */
export async function measure({ screen, has }, hands) {
  const tables = Object.values(TABLES).filter(has);
  const sides = [];
  let calm = 0;
  for (let index = 0; index < hands; index++) {
    const table = tables[Math.floor(index / 2) % tables.length];
    const shape = feltOn(screen, table, table.rules.tiles);
    let [before, reshapes] = [layOut(lineAfter(table, []), table, shape), 0];
    for (const { line, held } of await positionsOf(table, index)) {
      const layout = layOut(line, table, shape);
      if (hasMoved(before, layout)) reshapes++;
      before = layout;
      sides.push(fitCamera(layout.bounds, feltOn(screen, table, held[0].length)).scale);
    }
    if (reshapes <= 2) calm++;
  }
  sides.sort((a, b) => a - b);
  const sizes = [0.5, 0.01, 0].map((share) => sides[Math.floor(share * sides.length)]);
  return { sizes, positions: sides.length, calm: calm / hands };
}
