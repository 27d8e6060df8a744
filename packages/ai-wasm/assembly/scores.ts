// The sides' totals, packed 16 bits each into one word, so that a standing is one value.

import { Count, Finish, rules } from './rules';

export type Scores = u64;

/** Four doubles of six make 48, and a caller may look a little beyond. */
const COUNTS = 96;
const COUNT_POINTS = memory.data(COUNTS);
const NEXT_SCORING = memory.data(COUNTS);

export function scoreOf(scores: Scores, side: i32): i32 {
  return ((scores >> ((side << 4) as u64)) as i32) & 0xffff;
}

export function plus(scores: Scores, side: i32, points: i32): Scores {
  return scores + ((points as u64) << ((side << 4) as u64));
}

export function neededBy(scores: Scores, side: i32): i32 {
  return rules.target - scoreOf(scores, side);
}

/** A side's total, less the mean of the others'. */
export function leadOf(scores: Scores, side: i32): f64 {
  // The multiplication adds all four totals into the top 16 bits.
  const total = ((scores * 0x0001000100010001) >> 48) as i32;
  const own = scoreOf(scores, side);
  return (own as f64) - ((total - own) as f64) / ((rules.sides - 1) as f64);
}

/** Makes one score, unless it is below the entry or past an exact target. */
export function credit(scores: Scores, side: i32, worth: i32): Scores {
  const before = scoreOf(scores, side);
  const isPast = i32(rules.finish == Finish.Exact) & i32(before + worth > rules.target);
  const isBelow = i32(before == 0) & i32(worth < rules.entry);
  return plus(scores, side, select(0, worth, isPast | isBelow));
}

/** What a score adds to a side's total: all of its worth, or nothing. */
export function countsFor(scores: Scores, side: i32, worth: i32): i32 {
  return select(0, worth, credit(scores, side, worth) == scores);
}

/** A bonus for a pass never ends a match. */
export function creditForPass(scores: Scores, side: i32, worth: i32): Scores {
  return worth < neededBy(scores, side) ? credit(scores, side, worth) : scores;
}

export function returnsToLove(scores: Scores): bool {
  if (rules.finish != Finish.Love) return false;
  for (let side = 0; side < rules.sides; side++) if (scoreOf(scores, side) == 0) return false;
  return true;
}

export function hasWon(scores: Scores, side: i32): bool {
  return neededBy(scores, side) <= 0 && !returnsToLove(scores);
}

export function pointsFor(count: i32): i32 {
  return load<u8>(count, COUNT_POINTS);
}

/** The lowest count from this one up that scores. */
export function nextScoringCount(count: i32): i32 {
  return load<u8>(count, NEXT_SCORING);
}

function timesIn(count: i32, divisor: i32): i32 {
  return count % divisor == 0 ? count / divisor : 0;
}

export function prepareCounts(): void {
  for (let count = COUNTS - 1, next = COUNTS; count >= 0; count--) {
    const fives = timesIn(count, 5);
    const points = rules.count == Count.Fives ? 5 * fives : fives + timesIn(count, 3);
    if (points > 0) next = count;
    store<u8>(count, points, COUNT_POINTS);
    store<u8>(count, next, NEXT_SCORING);
  }
}
