// A move is one byte: a tile in its low six bits and an arm above them, or one of these.

export const DEFER = 253;
export const DRAW = 254;
export const PASS = 255;

export function moveOf(tile: i32, arm: i32): i32 {
  return tile | (arm << 6);
}

export function tileIn(move: i32): i32 {
  return move & 63;
}

export function armIn(move: i32): i32 {
  return move >> 6;
}

/** Whether the seat chose it. A draw or a pass is never a choice. */
export function isChoice(move: i32): bool {
  return move < DRAW;
}
