// What a standing is worth to a side. Its utility is its chance of winning the match, plus a trace
// of its lead in points, so that a side which is far ahead or behind still plays well.

import { Position } from '../position';
import { Finish, NOBODY, rules, sideOf } from '../rules';
import { leadOf, neededBy, returnsToLove, Scores } from '../scores';
import { loveChance } from './love';
import { raceChance } from './race';
import { unit } from './unit';

/** The utility of one unit of lead. */
const TRACE = 2e-4;

/** A side's chance between hands, where `leader` opens the next with any tile. */
export function matchChance(scores: Scores, leader: i32, side: i32): f64 {
  if (returnsToLove(scores)) return 1.0 / rules.sides;
  for (let each = 0; each < rules.sides; each++) {
    if (neededBy(scores, each) <= 0) return f64(each == side);
  }
  const leadingSide = leader == NOBODY ? NOBODY : sideOf(leader);
  return rules.finish == Finish.Love
    ? loveChance(scores, leadingSide, side)
    : raceChance(scores, leadingSide, side);
}

export function traceOf(lead: f64): f64 {
  return (TRACE * lead) / unit;
}

export function utilityOf(scores: Scores, leader: i32, side: i32): f64 {
  return matchChance(scores, leader, side) + traceOf(leadOf(scores, side));
}

/** The utility of a hand that is over. */
export function finalUtility(position: Position, side: i32): f64 {
  return utilityOf(position.scores, position.nextLeader(), side);
}
