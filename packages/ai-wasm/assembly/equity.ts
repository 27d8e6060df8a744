// A side's chance of winning the match between hands. Luck grows with the square root of the
// points still needed, so each side's claim is exp(-steepness × √(needed + offset)).

import { NOBODY, Position } from './position';
import { sideOf, Table } from './table';

let steepness = 0.5;
let offset = 10.0;
/** What opening the next hand with any tile is worth, in points. */
let leadWorth = 0.0;

export function setEquity(newSteepness: f64, newOffset: f64, newLeadWorth: f64): void {
  steepness = newSteepness;
  offset = newOffset;
  leadWorth = newLeadWorth;
}

export function matchChance(scores: Position, leader: i32, side: i32): f64 {
  let own = 0.0;
  let all = 0.0;
  for (let each = 0; each < Table.sides; each++) {
    const needed = (Table.target - scores.score(each)) as f64;
    if (needed <= 0) return f64(each == side);
    const head = leader != NOBODY && sideOf(leader) == each ? leadWorth : 0;
    const claim = Math.exp(-steepness * Math.sqrt(max(needed + offset - head, 0)));
    all += claim;
    if (each == side) own = claim;
  }
  return own / all;
}
