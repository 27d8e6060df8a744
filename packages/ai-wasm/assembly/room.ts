// A seat's room is what its draws and passes have given away: for each suit, how many of its
// newest tiles could still bear that number. The counts are packed six bits each into one word,
// so that one sum or mask changes them all. No count reaches 32, so each lane's top bit is spare.

import { ALL_SUITS } from './tiles';

const LANE = 6;
const TOP = LANE - 1;
const FULL: u64 = (1 << LANE) - 1;
/** A 1 in each of the first five lanes. */
const FIVE_LANES: u64 = 0x1041041;
/** A 1 in the lane of every suit. */
export const EACH_SUIT: u64 =
  (FIVE_LANES | (FIVE_LANES << 30)) & (((1 as u64) << ((LANE * SUITS) as u64)) - 1);
/**
 * Multiplying by this adds five copies, five bits apart. Lanes are six apart, so one copy of bit n
 * falls on lane n, or one copy of lane n on bit 20 + n, and no two copies meet.
 */
const FIVE_COPIES: u64 = 0x108421;

function fiveBitsToLanes(bits: u32): u64 {
  return (((bits & 31) as u64) * FIVE_COPIES) & FIVE_LANES;
}

function fiveLanesToBits(lanes: u64): u32 {
  return ((((lanes & FIVE_LANES) * FIVE_COPIES) >> 20) as u32) & 31;
}

/** A 1 in each lane that holds at least `least`: only there does the spare bit survive the borrow. */
function lanesWithAtLeast(room: u64, least: i32): u64 {
  return (((room | (EACH_SUIT << TOP)) - (least as u64) * EACH_SUIT) >> TOP) & EACH_SUIT;
}

export function roomFor(room: u64, suit: i32): i32 {
  return ((room >> ((suit * LANE) as u64)) & FULL) as i32;
}

/** The seat could not play on these suits. */
export function roomWhenStuck(room: u64, suits: u32): u64 {
  return room & ~((fiveBitsToLanes(suits) | (fiveBitsToLanes(suits >> 5) << 30)) * FULL);
}

/** The tile came from among the newest that could bear both its numbers. */
export function roomAfterPlaying(room: u64, high: i32, low: i32): u64 {
  return room - lanesWithAtLeast(room, max(1, min(roomFor(room, high), roomFor(room, low))));
}

export function lackedSuits(room: u64): u32 {
  const held = lanesWithAtLeast(room, 1);
  return ~(fiveLanesToBits(held) | (fiveLanesToBits(held >> 30) << 5)) & ALL_SUITS;
}
