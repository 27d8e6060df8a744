// The train of greatest worth that some tiles make from a number, by a depth-first search with a cap.

import { costOf } from './rules';
import { Tiles, TILES_BYTES, tilesAt } from './tiles';

/** Being rid of a tile is worth this much beside its cost. */
const TILE_WORTH = 10;
export const QUICK_STEPS = 120;
export const THOROUGH_STEPS = 1500;

/** The tiles that the last plan left over, and the number that it ends on. */
export const SPARE = tilesAt(memory.data(TILES_BYTES));
export let planEnd = 0;
/** Plans are most of the work, so the search's budget counts them. */
export let plansMade = 0;

const UNUSED = tilesAt(memory.data(TILES_BYTES));
let maxSteps = QUICK_STEPS;
let stepsLeft = 0;
let bestWorth = 0;

export function setMaxSteps(steps: i32): void {
  maxSteps = steps;
}

export function worthOf(a: i32, b: i32): i32 {
  return TILE_WORTH + costOf(a, b);
}

function extend(suit: i32, worth: i32): void {
  let nexts = UNUSED.partnersOf(suit);
  if (nexts == 0 && worth > bestWorth) {
    bestWorth = worth;
    planEnd = suit;
    SPARE.copy(UNUSED);
  }
  // A train loses nothing by a double.
  if ((nexts >> suit) & 1) nexts = 1 << suit;
  while (nexts) {
    const next = 31 - clz(nexts);
    UNUSED.remove(suit, next);
    extend(next, worth + worthOf(suit, next));
    UNUSED.add(suit, next);
    nexts = --stepsLeft > 0 ? nexts ^ (1 << next) : 0;
  }
}

/** Gives the train's worth. */
export function plan(tiles: Tiles, from: i32): i32 {
  UNUSED.copy(tiles);
  stepsLeft = maxSteps;
  bestWorth = -1;
  plansMade++;
  extend(from, 0);
  return bestWorth;
}

export function resetPlansMade(): void {
  plansMade = 0;
}
