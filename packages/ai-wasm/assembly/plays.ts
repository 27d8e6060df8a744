import { armCount, endAt, pipOf } from './arms';
import { armIn, DEFER, moveOf, tileIn } from './move';
import { Position } from './position';
import { firstOf, heaviestOf, only, suitOf, withoutFirst } from './tiles';

/** Four arms of seven tiles each. Double-nine has two arms of ten. */
export const MAX_PLAYS = 28;

export function moveAt(list: usize, index: i32): i32 {
  return load<u8>(list + index);
}

/** The move as `listPlays` names it: on the first of the arms that are interchangeable. */
export function listedMove(position: Position, move: i32): i32 {
  if (!position.played) return move;
  let twin = 0;
  while (endAt(position.arms, twin) != endAt(position.arms, armIn(move))) twin++;
  return moveOf(tileIn(move), twin);
}

function append(at: usize, tiles: TileSet, arm: i32): usize {
  for (; tiles; tiles = withoutFirst(tiles)) store<u8>(at++, moveOf(firstOf(tiles), arm));
  return at;
}

/** Lists the choices of the seat to move, leaving out interchangeable arms. Returns how many. */
export function listPlays(position: Position, list: usize): i32 {
  const hand = position.hand(position.turn);
  let at = list;
  if (!position.played) {
    at = append(at, position.forced ? only(heaviestOf(hand)) : hand, 0);
    if (position.mayDefer) store<u8>(at++, DEFER);
    return (at - list) as i32;
  }
  const arms = position.arms;
  let listedEnds: u64 = 0;
  for (let arm = 0, count = armCount(arms); arm < count; arm++) {
    const end = endAt(arms, arm);
    const endBit = (1 as u64) << (end as u64);
    at = append(at, select<TileSet>(0, hand & suitOf(pipOf(end)), (listedEnds & endBit) != 0), arm);
    listedEnds |= endBit;
  }
  return (at - list) as i32;
}
