// Whole matches of self-play, to which the chance of winning from each score is fitted.

import { matchChance } from '../equity/utility';
import { playGreedily } from '../policy';
import { Position, POSITION_BYTES } from '../position';
import { NOBODY } from '../rules';
import { Scores } from '../scores';
import { dealFirstHand, dealNextHand, winningSide } from './match';

/** A hand that ended without ending its match, and the side that went on to win. */
@unmanaged
class Standing {
  scores: Scores;
  leader: i32;
  winner: i32;
}

const COUNT = 1 << 15;
const STANDING_BYTES = offsetof<Standing>() as i32;
export const STANDINGS_BYTES = COUNT * STANDING_BYTES;
export const STANDINGS = memory.data(STANDINGS_BYTES, 8);
const position = changetype<Position>(memory.data(POSITION_BYTES, 8));

function standingAt(index: i32): Standing {
  return changetype<Standing>(STANDINGS + index * STANDING_BYTES);
}

export function collectStandings(): void {
  dealFirstHand(position);
  for (let count = 0, first = 0; first < COUNT; dealNextHand(position)) {
    while (!position.isOver) playGreedily(position);
    const winner = winningSide(position);
    if (winner != NOBODY) {
      for (; first < count; first++) standingAt(first).winner = winner;
    } else if (count < COUNT) {
      standingAt(count).scores = position.scores;
      standingAt(count++).leader = position.nextLeader();
    }
  }
}

/** The mean log loss of `matchChance` over the standings. */
export function logLoss(): f64 {
  let sum = 0.0;
  for (let index = 0; index < COUNT; index++) {
    const standing = standingAt(index);
    sum -= Math.log(matchChance(standing.scores, standing.leader, standing.winner));
  }
  return sum / COUNT;
}
