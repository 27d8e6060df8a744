import { selectNet } from '../net/value';
import { playGreedily } from '../policy';
import { Position, POSITION_BYTES } from '../position';
import { sideOf, Table } from '../table';
import { dealAtRandom } from './self-play';

const dealt = changetype<Position>(memory.data(POSITION_BYTES, 8));
const position = changetype<Position>(memory.data(POSITION_BYTES, 8));

/** The points a hand by which the net in slot 0 beats the net in slot 1, on paired deals. */
export function spar(deals: i32): f64 {
  let total = 0.0;
  for (let deal = 0; deal < deals; deal++) {
    dealAtRandom(dealt);
    for (let side = 0; side < Table.sides; side++) {
      position.copyFrom(dealt);
      while (!position.isOver) {
        selectNet(i32(sideOf(position.turn) != side));
        playGreedily(position);
      }
      total += position.lead(side);
    }
  }
  return total / (deals * Table.sides);
}
