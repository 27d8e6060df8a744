// The four arms are the four bytes of a word. Each holds the number that it shows and its kind,
// so two arms with the same byte are interchangeable.

export const SINGLE = 0;
/** Ends in a double, at a table where that changes the count. */
export const DOUBLE = 8;
/** The spinner's top or bottom, with nothing on it yet. */
export const BARE = 16;
/** A long side of the spinner that is still uncovered. */
export const SPINNER = 24;

const CLOSED = BARE | 7;
export const NO_ARMS: u32 = CLOSED * 0x01010101;

const WORTH = memory.data(32);
for (let pip = 0; pip < 7; pip++) {
  store<u8>(SINGLE | pip, pip, WORTH);
  store<u8>(DOUBLE | pip, 2 * pip, WORTH);
  store<u8>(SPINNER | pip, 2 * pip, WORTH);
}

export function armAt(arms: u32, arm: i32): i32 {
  return ((arms >> (arm << 3)) & 255) as i32;
}

export function withArm(arms: u32, arm: i32, end: i32): u32 {
  return arms ^ ((armAt(arms, arm) ^ end) << (arm << 3));
}

export function armCount(arms: u32): i32 {
  return select(2, 4, arms >> 24 == CLOSED);
}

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
  const long = (1 << (arms & 7)) | (1 << ((arms >> 8) & 7));
  return (long | (1 << ((arms >> 16) & 7)) | (1 << ((arms >> 24) & 7))) & 127;
}
