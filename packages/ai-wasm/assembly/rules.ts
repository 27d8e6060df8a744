// The rules in force. `src/encoding.ts` writes them, each choice as its place in the engine's list.

export const enum Count {
  None,
  Fives,
  FivesAndThrees,
}
export const enum Lead {
  Winner,
  WinningSide,
  Heaviest,
  Rotate,
}
export const enum Lock {
  Side,
  Seat,
  Locker,
  Nobody,
}
export const enum Award {
  Others,
  Difference,
  All,
  Point,
}
export const enum Finish {
  Reach,
  Exact,
  Love,
}

export const MAX_TARGET = 1000;

@unmanaged
export class Rules {
  target: i32;
  /** A smaller set leaves out the lowest tiles. */
  setSize: i32;
  seats: i32;
  sides: i32;
  handSize: i32;
  draw: i32;
  spinner: i32;
  count: Count;
  lead: Lead;
  lock: Lock;
  award: Award;
  finish: Finish;
  entry: i32;
  outBothEnds: i32;
  outDouble: i32;
  outDoubleBothEnds: i32;
  outBlank: i32;
  allPass: i32;
  openingPass: i32;
}

export const RULES = memory.data(offsetof<Rules>(), 4);
export const rules = changetype<Rules>(RULES);

export const NOBODY = -1;

export function sideOf(seat: i32): i32 {
  return select(seat - rules.sides, seat, seat >= rules.sides);
}

export function seatAfter(seat: i32): i32 {
  return select(0, seat + 1, seat + 1 == rules.seats);
}

export function partnerOf(seat: i32): i32 {
  return seat ^ 2;
}
