// The chances where the scores return to love, solved as a Markov chain in which every side is as
// likely to win a hand. A state is each side's score in three bits, the side in question first.

import { NOBODY, rules } from '../rules';
import { scoreOf, Scores } from '../scores';

const BITS = 3;
/** A longer match is treated as one of this length, since a side further off has next to no chance. */
const LONGEST = 1 << BITS;
const CHANCES = memory.data(8 << (4 * BITS), 8);

/** How much of a won hand it is worth to open. */
let openerEdge = 0.0;

function length(): i32 {
  return min(rules.target, LONGEST);
}

function scoreIn(state: i32, place: i32): i32 {
  return (state >> (place * BITS)) & (LONGEST - 1);
}

function chanceAfterWin(state: i32, winner: i32): f64 {
  let othersOnZero = 0;
  for (let place = 0; place < rules.sides; place++) {
    othersOnZero += i32(place != winner && scoreIn(state, place) == 0);
  }
  if (othersOnZero == 0) return 1.0 / rules.sides;
  if (scoreIn(state, winner) + 1 >= length()) return f64(winner == 0);
  return load<f64>((state + (1 << (winner * BITS))) << 3, CHANCES);
}

/** A win only raises the state, so they are solved from the highest down. */
export function prepareLove(edge: f64): void {
  openerEdge = edge;
  for (let state = (1 << (rules.sides * BITS)) - 1; state >= 0; state--) {
    let sum = 0.0;
    for (let winner = 0; winner < rules.sides; winner++) sum += chanceAfterWin(state, winner);
    store<f64>(state << 3, sum / rules.sides, CHANCES);
  }
}

function placeOf(other: i32, side: i32): i32 {
  return (other + rules.sides - side) % rules.sides;
}

export function loveChance(scores: Scores, leadingSide: i32, side: i32): f64 {
  let state = 0;
  for (let each = 0; each < rules.sides; each++) {
    const score = scoreOf(scores, each);
    const shortened = max(score - (rules.target - length()), min(score, 1));
    state |= shortened << (placeOf(each, side) * BITS);
  }
  const chance = load<f64>(state << 3, CHANCES);
  if (leadingSide == NOBODY) return chance;
  return chance + openerEdge * (chanceAfterWin(state, placeOf(leadingSide, side)) - chance);
}
