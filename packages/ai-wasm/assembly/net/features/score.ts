// How far each side is from the target.

import { unit } from '../../equity/unit';
import { Position } from '../../position';
import { Award, Finish, Lead, MAX_TARGET, rules, seatAfter, sideOf } from '../../rules';
import { neededBy, scoreOf } from '../../scores';
import * as F from '../shape';
import { clamp, put, putIf, scaledPips } from './active';

const NEED_STEPS = memory.data(MAX_TARGET + 1);

/** The steps are finest near the target. Where a hand pays a point, each of the last 16 is one. */
export function prepareNeedSteps(): void {
  for (let needed = 0; needed <= rules.target; needed++) {
    const step =
      rules.award == Award.Point
        ? min(needed, 16 + (needed - 16) / 6)
        : i32(12 * Math.sqrt(needed / unit));
    store<u8>(needed, min(step, F.NEED_STEPS - 1), NEED_STEPS);
  }
}

function stepOf(needed: i32): i32 {
  return load<u8>(needed, NEED_STEPS);
}

/** Whether an award of these pips would end the match. Off when it would fall far short. */
function putReach(at: usize, group: i32, pips: i32, needed: i32): usize {
  const step = 7 + (scaledPips(pips - needed) >> 2);
  return putIf(at, group + clamp(step, 11), i32(step >= 0));
}

/** `ourPips` and `theirPips` are the likely pips of the seat's side, and of all the others. */
export function putScore(
  at: usize,
  position: Position,
  seat: i32,
  ourPips: i32,
  theirPips: i32,
): usize {
  const scores = position.scores;
  const own = neededBy(scores, sideOf(seat));
  let nearest = MAX_TARGET;
  for (let place = 0, other = seat; place < rules.sides - 1; place++) {
    other = seatAfter(other);
    const needed = neededBy(scores, sideOf(other));
    nearest = min(nearest, needed);
    at = put(at, F.OTHER_SEATS + place * F.SEAT_FEATURES + F.NEED + stepOf(needed));
  }
  at = put(at, F.OWN_NEED + stepOf(own));
  at = put(at, F.BOTH_NEEDS + (stepOf(own) / 3) * 8 + stepOf(nearest) / 3);
  if (rules.entry || rules.finish == Finish.Love) {
    const isNextOnZero = scoreOf(scores, sideOf(seatAfter(seat))) == 0;
    at = put(at, F.ON_ZERO + i32(own == rules.target) + 2 * i32(isNextOnZero));
  }
  if (rules.lead == Lead.Rotate) {
    at = put(at, F.OPENS_NEXT + i32(sideOf(seatAfter(position.opener)) == sideOf(seat)));
  }
  const extra = position.extra as i32;
  if (extra) at = put(at, F.EXTRA + min((extra - 1) / 25, 3));
  if (rules.award == Award.Point) return at;
  const paysAll = i32(rules.award == Award.All);
  at = putReach(at, F.WIN_REACH, theirPips + paysAll * ourPips + extra, own);
  return putReach(at, F.LOSS_REACH, ourPips + paysAll * theirPips + extra, nearest);
}
