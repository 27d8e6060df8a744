import { matchChance } from '../equity';
import { Position, POSITION_BYTES } from '../position';
import { takeScores } from './seat-view';

const standing = changetype<Position>(memory.data(POSITION_BYTES, 8));

/** A side's chance of winning the match from `SCORES`, before the tiles are dealt. */
export function chanceBeforeDeal(leader: i32, side: i32): f64 {
  takeScores(standing);
  return matchChance(standing, leader, side);
}
