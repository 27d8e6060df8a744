// A seat's room is what its draws and passes have given away: for each suit, in one byte, how
// many of its newest tiles could still bear that number.

export const EACH_SUIT: u64 = 0x01010101010101;

export function roomFor(room: u64, suit: i32): i32 {
  return ((room >> ((suit << 3) as u64)) as i32) & 255;
}

/** The seat could not play on these suits. */
export function roomWhenStuck(room: u64, suits: u32): u64 {
  const spread = ((suits as u64) * 0x40810204081) & EACH_SUIT;
  return room & ~(spread * 255);
}

/** The tile came from among the newest that could bear both its numbers. */
export function roomAfterPlaying(room: u64, high: i32, low: i32): u64 {
  const newest = max(1, min(roomFor(room, high), roomFor(room, low))) as u64;
  return room - ((((room | (EACH_SUIT << 7)) - newest * EACH_SUIT) >> 7) & EACH_SUIT);
}

export function lackedSuits(room: u64): u32 {
  const held = ((room + 127 * EACH_SUIT) >> 7) & EACH_SUIT;
  return ~(((held * 0x0102040810204080) >> 56) as u32) & 127;
}
