// Who wins a hand, and what it pays.

import { Hands } from './hands';
import { Award, Count, Lock, NOBODY, rules, seatAfter, sideOf } from './rules';
import { DOUBLE_BLANK, highEnd, lowEnd, pipsIn } from './tiles';

function seatPips(hands: Hands, seat: i32): i32 {
  return pipsIn(hands.hand(seat));
}

function sidePips(hands: Hands, side: i32): i32 {
  let tiles: TileSet = 0;
  for (let seat = side; seat < rules.seats; seat += rules.sides) tiles |= hands.hand(seat);
  return pipsIn(tiles);
}

export function awardTo(hands: Hands, side: i32, isLock: bool): i32 {
  if (rules.award == Award.Point) return 1;
  let pips = 0;
  for (let each = 0; each < rules.sides; each++) {
    if (each != side || rules.award == Award.All) pips += sidePips(hands, each);
  }
  if (isLock && rules.award == Award.Difference) pips = max(pips - sidePips(hands, side), 0);
  return rules.count == Count.Fives ? ((pips + 2) / 5) * 5 : pips;
}

/** The largest bonus for going out with this tile, where these suits were open. */
export function outBonus(tile: i32, open: u32): i32 {
  const suits: u32 = (1 << highEnd(tile)) | (1 << lowEnd(tile));
  if (highEnd(tile) != lowEnd(tile)) return (open & suits) == suits ? rules.outBothEnds : 0;
  const bonus = max(rules.outDouble, open == suits ? rules.outDoubleBothEnds : 0);
  return max(bonus, tile == DOUBLE_BLANK ? rules.outBlank : 0);
}

/** A tie between sides has no winner. Between partners, the lighter and then the lower seat wins. */
function lightestSeat(hands: Hands): i32 {
  let winner = 0;
  let fewest = i32.MAX_VALUE;
  let isTie = false;
  for (let seat = 0; seat < rules.seats; seat++) {
    const own = seatPips(hands, seat);
    const pips = rules.lock == Lock.Side ? sidePips(hands, sideOf(seat)) : own;
    if (pips < fewest) {
      winner = seat;
      fewest = pips;
      isTie = false;
    } else if (pips == fewest) {
      if (sideOf(seat) != sideOf(winner)) isTie = true;
      else if (own < seatPips(hands, winner)) winner = seat;
    }
  }
  return isTie ? NOBODY : winner;
}

/** `locker` is the seat that laid the last tile. */
export function lockWinner(hands: Hands, locker: i32): i32 {
  if (rules.lock == Lock.Nobody) return NOBODY;
  if (rules.lock != Lock.Locker) return lightestSeat(hands);
  const next = seatAfter(locker);
  return seatPips(hands, next) < seatPips(hands, locker) ? next : locker;
}
