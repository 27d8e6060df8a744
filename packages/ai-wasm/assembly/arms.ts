// The four arms are the four bytes of a word. Each holds the number that it shows, and its kind
// above that, so two arms with the same byte are interchangeable.

import { ALL_SUITS } from './tiles';

export const SINGLE = 0x00;
/** Ends in a double, at a table where that changes the count. */
export const DOUBLE = 0x10;
/** The spinner's top or bottom with nothing on it, at a table where that changes the count. */
export const BARE = 0x20;
/** A long side of the spinner that is still uncovered. */
export const SPINNER = 0x30;

/** It shows a number that no tile bears, and counts nothing. */
const CLOSED = BARE | 15;
/** Multiplying a byte by this repeats it in all four arms. */
const EACH_ARM = 0x01010101;
export const NO_ARMS: u32 = CLOSED * EACH_ARM;

const WORTH = memory.data(64);
for (let pip = 0; pip < SUITS; pip++) {
  store<u8>(SINGLE | pip, pip, WORTH);
  store<u8>(DOUBLE | pip, 2 * pip, WORTH);
  store<u8>(SPINNER | pip, 2 * pip, WORTH);
}

export function endAt(arms: u32, arm: i32): i32 {
  return ((arms >> (arm << 3)) & 255) as i32;
}

export function pipOf(end: i32): i32 {
  return end & 15;
}

export function withEnd(arms: u32, arm: i32, end: i32): u32 {
  return arms ^ ((endAt(arms, arm) ^ end) << (arm << 3));
}

export function withTopAndBottom(arms: u32, end: i32): u32 {
  return (arms & 0xffff) | ((end * EACH_ARM) << 16);
}

export function armCount(arms: u32): i32 {
  return select(2, 4, arms >> 24 == CLOSED);
}

/** What an end adds to the count. */
export function worthOf(end: i32): i32 {
  return load<u8>(end, WORTH);
}

export function totalWorth(arms: u32): i32 {
  return (
    worthOf(arms & 255) +
    worthOf((arms >> 8) & 255) +
    worthOf((arms >> 16) & 255) +
    worthOf(arms >> 24)
  );
}

export function openSuits(arms: u32): u32 {
  const long = (1 << pipOf(arms)) | (1 << pipOf(arms >> 8));
  return (long | (1 << pipOf(arms >> 16)) | (1 << pipOf(arms >> 24))) & ALL_SUITS;
}
