// What the net is told of a position: one seat's tiles, and what everyone can see. A number is
// described by its part in the position, so that one lesson serves all thirteen.

import { plan, planEnd, SPARE } from './plan';
import { Position } from './position';
import { costOf, mustCover, seats, suits } from './rules';
import { Tiles, TILES_BYTES, tilesAt } from './tiles';

// Where each group starts. The product after it is the group's shape.
const SEATS = 0;
const FLAGS = SEATS + 9;
const BONEYARD = FLAGS + 4;
const SIZE = BONEYARD + 8;
const LEAST_SIZE = SIZE + 21;
const COST = LEAST_SIZE + 8;
const OTHERS_COST = COST + 8;
const PLANNED = OTHERS_COST + 8;
const PLAN_END = PLANNED + 2 * 13;
const SPARES = PLAN_END + 6;
const SPARE_NUMBERS = SPARES + 13;
const SIDE_PLANNED = SPARE_NUMBERS + 14;
const LEFT_OVER = SIDE_PLANNED + 7;
const TILE_KINDS = LEFT_OVER + 13;
const TRAINS = TILE_KINDS + 3 * 2 * 2 * 4 * 2;
const PLAYABLE = TRAINS + 6 * 3 * 6;
const OTHER_SIZES = PLAYABLE + 2 * 5;
const OTHERS_STUCK = OTHER_SIZES + 3 * 13;
export const FEATURES = OTHERS_STUCK + 3 * 2 * 5 * 2;

/** The features that are not 0, as u16, and every feature's value, as f32. */
export const ACTIVE = memory.data(FEATURES * 2);
export const VALUES = memory.data(FEATURES * 4);
export let activeCount = 0;

const UNSEEN = tilesAt(memory.data(TILES_BYTES));
/** The tiles outside the plan for the seat's own train, and those outside a second plan too. */
const UNPLANNED = tilesAt(memory.data(TILES_BYTES));
const LEFT = tilesAt(memory.data(TILES_BYTES));

const EVERY_NUMBER = 0x1fff;
/** Costs are given in this unit, to keep values near 1. */
const COST_UNIT: f32 = 50;

function clearFeatures(): void {
  while (activeCount > 0) store<f32>(VALUES + (load<u16>(ACTIVE + --activeCount * 2) << 2), 0);
}

/** Values are never negative. */
function addFeature(feature: i32, value: f32 = 1): void {
  if (value == 0) return;
  const before = load<f32>(VALUES + (feature << 2));
  if (before == 0) store<u16>(ACTIVE + activeCount++ * 2, feature);
  store<f32>(VALUES + (feature << 2), before + value);
}

/** 0, 1, 2, 3 to 4, 5 to 6, 7 to 9, 10 to 14, and more. */
function bandOf(count: i32): i32 {
  return min(count, 3) + i32(count > 4) + i32(count > 6) + i32(count > 9) + i32(count > 14);
}

/** Splits the hand into the plan for the seat's own train, the best one for a public train, and the rest. */
function addPlans(position: Position, seat: i32, publicNumbers: i32): void {
  plan(position.handOf(seat), position.endOf(seat));
  UNPLANNED.copy(SPARE);
  LEFT.copy(SPARE);
  addFeature(PLAN_END + min(bandOf(UNSEEN.countBearing(planEnd)), 5));
  const numbers = UNPLANNED.numbers();
  let best = 0;
  for (let starts = numbers & publicNumbers; starts; starts &= starts - 1) {
    const worth = plan(UNPLANNED, ctz(starts));
    if (worth > best) LEFT.copy(SPARE);
    best = max(best, worth);
  }
  const spares = UNPLANNED.countWithin(EVERY_NUMBER);
  const left = LEFT.countWithin(EVERY_NUMBER);
  addFeature(PLANNED + i32(position.isMarked(seat)) * 13 + min(position.sizeOf(seat) - spares, 12));
  addFeature(SPARES + min(spares, 12));
  addFeature(SPARE_NUMBERS + popcnt(numbers));
  addFeature(SIDE_PLANNED + min(spares - left, 6));
  addFeature(LEFT_OVER + min(left, 12));
}

function addTiles(hand: Tiles, publicNumbers: i32): void {
  for (let high = 0; high < suits; high++) {
    for (let lows = hand.lowEndsOf(high); lows; lows &= lows - 1) {
      const low = ctz(lows);
      const part = i32(UNPLANNED.has(high, low)) + i32(LEFT.has(high, low));
      const fits = ((publicNumbers >> high) | (publicNumbers >> low)) & 1;
      const company = min((UNSEEN.countBearing(high) + UNSEEN.countBearing(low)) >> 2, 3);
      const kind = ((part * 2 + i32(high == low)) * 2 + fits) * 4 + company;
      addFeature(TILE_KINDS + kind * 2, 0.4);
      addFeature(TILE_KINDS + kind * 2 + 1, f32(costOf(high, low)) / 30);
    }
  }
}

function roleOf(position: Position, seat: i32, train: i32): i32 {
  if (position.openDoubleCount > 0 && position.openDouble(0) == train) return 0;
  if (train == seats) return 1;
  return (train == seat ? 2 : 4) + i32(position.isMarked(train));
}

function addTrains(position: Position, seat: i32): void {
  const hand = position.handOf(seat);
  for (let train = 0; train <= seats; train++) {
    const end = position.endOf(train);
    const kind = roleOf(position, seat, train) * 3 + min(hand.countBearing(end), 2);
    addFeature(TRAINS + kind * 6 + min(bandOf(UNSEEN.countBearing(end)), 5));
  }
  const playable = position.sizeOf(seat) - hand.countWithin(~position.numbersOpenTo(seat));
  addFeature(PLAYABLE + i32(position.isMarked(seat)) * 5 + min(playable, 4));
}

/** The chance that another seat holds nothing for these numbers. */
function chanceStuck(position: Position, other: i32, numbers: i32): f32 {
  const mayHold = ~position.lacksOf(other);
  const misses = UNSEEN.countWithin(mayHold & ~numbers);
  const all = UNSEEN.countWithin(mayHold);
  let chance: f32 = 1;
  for (let held = min(position.sizeOf(other), 10) - 1; held >= 0; held--) {
    chance *= f32(max(misses - held, 0)) / f32(max(all - held, 1));
  }
  return chance;
}

function addOthers(position: Position, seat: i32): void {
  let least = 99;
  let total = 0;
  for (let after = 1; after < seats; after++) {
    const other = (seat + after) % seats;
    const size = position.sizeOf(other);
    const place = after == 1 ? 0 : after == seats - 1 ? 1 : 2;
    const kind = (place * 2 + i32(position.isMarked(other))) * 5 + min(size, 4);
    addFeature(OTHER_SIZES + place * 13 + min(size, 12));
    addFeature(OTHERS_STUCK + kind * 2);
    addFeature(
      OTHERS_STUCK + kind * 2 + 1,
      chanceStuck(position, other, position.numbersOpenTo(other)),
    );
    least = min(least, size);
    total += size;
  }
  const meanCost = f32(UNSEEN.cost()) / f32(max(UNSEEN.countWithin(EVERY_NUMBER), 1));
  const othersCost = (meanCost * f32(total)) / f32(seats - 1);
  addFeature(LEAST_SIZE + bandOf(least));
  addFeature(COST + bandOf(least), f32(position.handOf(seat).cost()) / COST_UNIT);
  addFeature(OTHERS_COST + bandOf(position.sizeOf(seat)), othersCost / COST_UNIT);
}

/** For a seat that has ended its turn, or must draw after its double. */
export function describe(position: Position, seat: i32): void {
  const publicNumbers = position.numbersShownBy((position.marked | (1 << seats)) & ~(1 << seat));
  UNSEEN.setDifference(position.unlaid, position.handOf(seat));
  clearFeatures();
  addFeature(SEATS + seats);
  addFeature(FLAGS, f32(mustCover));
  addFeature(FLAGS + 1, f32(position.turn == seat));
  addFeature(FLAGS + 2, position.isFirstRound ? f32(seats - position.turns) / f32(seats - 1) : 0);
  addFeature(FLAGS + 3, f32(suits < 13));
  addFeature(BONEYARD + bandOf((position.boneyardSize + 2) / 3));
  addFeature(SIZE + min(position.sizeOf(seat), 20));
  addPlans(position, seat, publicNumbers);
  addTiles(position.handOf(seat), publicNumbers);
  addTrains(position, seat);
  addOthers(position, seat);
}
