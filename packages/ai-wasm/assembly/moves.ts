import { armAt, armCount } from './arms';
import { Position } from './position';
import { bearing, bit, firstOf, heaviestOf } from './tiles';

/** Four arms of seven tiles each. */
export const MAX_MOVES = 28;

export function moveAt(list: usize, index: i32): i32 {
  return load<u8>(list + index);
}

/** The first arm that is interchangeable with this one. */
function firstTwin(arms: u32, arm: i32): i32 {
  let twin = 0;
  while (armAt(arms, twin) != armAt(arms, arm)) twin++;
  return twin;
}

/** The move as `listPlays` names it. */
export function plainMove(position: Position, move: i32): i32 {
  return (move & 31) | (firstTwin(position.arms, move >> 5) << 5);
}

function append(at: usize, tiles: u32, arm: i32): usize {
  for (; tiles; tiles &= tiles - 1) store<u8>(at++, firstOf(tiles) | (arm << 5));
  return at;
}

/** Lists the plays of the seat to move, leaving out interchangeable arms. Returns how many. */
export function listPlays(position: Position, list: usize): i32 {
  const hand = position.hand(position.turn);
  if (!position.played) {
    return (append(list, position.forced ? bit(heaviestOf(hand)) : hand, 0) - list) as i32;
  }
  const arms = position.arms;
  let at = list;
  let listed: u32 = 0;
  for (let arm = 0, count = armCount(arms); arm < count; arm++) {
    const end = armAt(arms, arm);
    at = append(at, select<u32>(0, hand & bearing(bit(end & 7)), listed & bit(end)), arm);
    listed |= bit(end);
  }
  return (at - list) as i32;
}
