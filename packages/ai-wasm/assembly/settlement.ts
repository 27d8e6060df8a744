// Who wins a hand, and what it pays.

import { Position } from './position';
import { Award, Count, Lock, NOBODY, rules, seatAfter, sideOf } from './rules';
import { credit } from './scores';
import { DOUBLE_BLANK, highEnd, lowEnd, pipsIn } from './tiles';

function seatPips(position: Position, seat: i32): i32 {
  return pipsIn(position.hand(seat));
}

function sidePips(position: Position, side: i32): i32 {
  let tiles: TileSet = 0;
  for (let seat = side; seat < rules.seats; seat += rules.sides) tiles |= position.hand(seat);
  return pipsIn(tiles);
}

function awardTo(position: Position, side: i32, isLock: bool): i32 {
  if (rules.award == Award.Point) return 1;
  let pips = 0;
  for (let each = 0; each < rules.sides; each++) {
    if (each != side || rules.award == Award.All) pips += sidePips(position, each);
  }
  if (isLock && rules.award == Award.Difference) pips = max(pips - sidePips(position, side), 0);
  return rules.count == Count.Fives ? ((pips + 2) / 5) * 5 : pips;
}

function payOut(position: Position, winner: i32, isLock: bool, bonus: i32): void {
  const side = sideOf(winner);
  const worth = awardTo(position, side, isLock) + bonus + position.extra;
  position.scores = credit(position.scores, side, worth);
  position.winner = winner;
}

/** The largest bonus for going out with this tile, where these suits were open. */
export function outBonus(tile: i32, open: u32): i32 {
  const suits: u32 = (1 << highEnd(tile)) | (1 << lowEnd(tile));
  if (highEnd(tile) != lowEnd(tile)) return (open & suits) == suits ? rules.outBothEnds : 0;
  const bonus = max(rules.outDouble, open == suits ? rules.outDoubleBothEnds : 0);
  return max(bonus, tile == DOUBLE_BLANK ? rules.outBlank : 0);
}

export function settleDomino(position: Position, winner: i32, bonus: i32): void {
  payOut(position, winner, false, bonus);
}

/** A tie between sides has no winner. Between partners, the lighter and then the lower seat wins. */
function lightestSeat(position: Position): i32 {
  let winner = 0;
  let fewest = i32.MAX_VALUE;
  let isTie = false;
  for (let seat = 0; seat < rules.seats; seat++) {
    const own = seatPips(position, seat);
    const pips = rules.lock == Lock.Side ? sidePips(position, sideOf(seat)) : own;
    if (pips < fewest) {
      winner = seat;
      fewest = pips;
      isTie = false;
    } else if (pips == fewest) {
      if (sideOf(seat) != sideOf(winner)) isTie = true;
      else if (own < seatPips(position, winner)) winner = seat;
    }
  }
  return isTie ? NOBODY : winner;
}

function lockWinner(position: Position): i32 {
  if (rules.lock == Lock.Nobody) return NOBODY;
  if (rules.lock != Lock.Locker) return lightestSeat(position);
  const locker = position.lastPlayer;
  const next = seatAfter(locker);
  return seatPips(position, next) < seatPips(position, locker) ? next : locker;
}

export function settleLock(position: Position): void {
  position.winner = lockWinner(position);
  if (position.winner != NOBODY) payOut(position, position.winner, true, 0);
}
