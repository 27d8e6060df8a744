// Whole matches of self-play, to which the chance of winning from each score is fitted.

import { matchChance } from '../equity';
import { selectNet } from '../net/value';
import { shuffleOrder } from '../order';
import { playGreedily } from '../policy';
import { NOBODY, Position, POSITION_BYTES } from '../position';
import { Table } from '../table';

const MAX_STANDINGS = 1 << 16;
/** Hands that have ended without ending their match. `turn` is reused for the side that won it. */
const STANDINGS = memory.data(MAX_STANDINGS * POSITION_BYTES, 8);
const position = changetype<Position>(memory.data(POSITION_BYTES, 8));

function standingAt(index: i32): Position {
  return changetype<Position>(STANDINGS + index * POSITION_BYTES);
}

function winningSide(): i32 {
  for (let side = 0; side < Table.sides; side++) {
    if (position.score(side) >= Table.target) return side;
  }
  return NOBODY;
}

export function playMatches(): void {
  selectNet(0);
  for (let count = 0; count < MAX_STANDINGS;) {
    const first = count;
    position.clearScores();
    for (let leader = NOBODY; winningSide() == NOBODY; leader = position.nextLeader()) {
      shuffleOrder();
      for (position.deal(leader); !position.isOver;) playGreedily(position);
      if (winningSide() == NOBODY && count < MAX_STANDINGS) standingAt(count++).copyFrom(position);
    }
    for (let index = first; index < count; index++) standingAt(index).turn = winningSide();
  }
}

/** The mean log loss of `matchChance` over those matches. */
export function surprise(): f64 {
  let sum = 0.0;
  for (let index = 0; index < MAX_STANDINGS; index++) {
    const standing = standingAt(index);
    sum -= Math.log(matchChance(standing, standing.nextLeader(), standing.turn));
  }
  return sum / MAX_STANDINGS;
}
