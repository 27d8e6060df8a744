import { matchChance } from '../equity/utility';
import { selectNet } from '../net/value';
import { playGreedily } from '../policy';
import { Position, POSITION_BYTES } from '../position';
import { NOBODY, rules, sideOf } from '../rules';
import { dealFirstHand, dealNextHand, winningSide } from './match';

const dealt = changetype<Position>(memory.data(POSITION_BYTES, 8));
const position = changetype<Position>(memory.data(POSITION_BYTES, 8));

/**
 * The chance of winning a match that the net in slot 0 gains on the net in slot 1, over an even
 * share. Every hand is played once with the first net on each side, from the same score.
 */
export function spar(matches: i32): f64 {
  let gain = 0.0;
  dealFirstHand(position);
  for (let played = 0; played < matches; dealNextHand(position)) {
    dealt.copyFrom(position);
    for (let side = 0; side < rules.sides; side++) {
      position.copyFrom(dealt);
      while (!position.isOver) {
        selectNet(i32(sideOf(position.turn) != side));
        playGreedily(position);
      }
      gain += matchChance(position.scores, position.nextLeader(), side) - 1.0 / rules.sides;
    }
    played += i32(winningSide(position) != NOBODY);
  }
  selectNet(0);
  return gain / (matches * rules.sides);
}
