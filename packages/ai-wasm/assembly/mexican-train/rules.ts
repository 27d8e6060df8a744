export const MAX_SEATS = 8;

/** How many numbers the set has. */
export let suits = 13;
export let seats = 4;
export let startsWithTrain = true;
export let mustCover = true;
export let doubleBlank = 0;

export function setRules(
  suitCount: i32,
  seatCount: i32,
  isStartTrain: bool,
  isCover: bool,
  blankCost: i32,
): void {
  suits = suitCount;
  seats = seatCount;
  startsWithTrain = isStartTrain;
  mustCover = isCover;
  doubleBlank = blankCost;
}

/** What a tile costs when it is left in a hand. */
export function costOf(a: i32, b: i32): i32 {
  return a + b == 0 ? doubleBlank : a + b;
}
