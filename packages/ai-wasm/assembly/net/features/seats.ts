// What the other seats' plays, draws and passes say of their hands. Only their sizes are read.

import { suitsOf } from '../../clues';
import { Position } from '../../position';
import { lackedSuits, roomFor } from '../../room';
import { Lock, rules, seatAfter, sideOf } from '../../rules';
import { bearing, pipsIn, sizeOf, suitOf } from '../../tiles';
import { holdingOdds } from '../odds';
import * as F from '../shape';
import { clamp, put, putIf, scaledPips } from './active';
import { putScore } from './score';
import { placeOf } from './suits';

/** The unseen tiles that a seat could hold. */
export function poolOf(position: Position, seat: i32, unseen: TileSet): TileSet {
  return unseen & ~bearing(lackedSuits(position.room(seat)));
}

function putSeat(
  at: usize,
  group: i32,
  position: Position,
  seat: i32,
  pool: TileSet,
  open: u32,
): usize {
  const size = sizeOf(position.hand(seat));
  const room = position.room(seat);
  const poolSize = sizeOf(pool);
  const shown = suitsOf(position.shown, seat) as i32;
  const spared = suitsOf(position.spared, seat) as i32;
  let openRoom = 0;
  for (let suit = 0; suit < SUITS; suit++) {
    const isOpen = ((open >> suit) & 1) as i32;
    const suitRoom = roomFor(room, suit);
    const odds = holdingOdds(poolSize, sizeOf(pool & suitOf(suit)), suitRoom);
    const place = placeOf(suit, open);
    const chose = ((shown >> suit) & 1) + 2 * ((spared >> suit) & 1);
    openRoom = max(openRoom, suitRoom * isOpen);
    // The twelve steps of the odds are folded into six, keeping "impossible" apart.
    const coarseOdds = ((odds + 2) * 3) / 7;
    at = putIf(at, group + F.HOLDS_SUIT + place * 6 + coarseOdds, isOpen | i32(suitRoom < size));
    at = putIf(at, group + F.CHOSE_SUIT + place * 3 + chose - 1, i32(chose > 0));
  }
  const canPlay = holdingOdds(poolSize, sizeOf(pool & bearing(open)), openRoom);
  return put(at, group + F.CAN_PLAY + canPlay * 3 + min(size, 3) - 1);
}

/** Each other seat in the order of play, then the lock and the score, which need their pips. */
export function putOtherSeats(
  at: usize,
  position: Position,
  seat: i32,
  unseen: TileSet,
  open: u32,
): usize {
  const mine = position.hand(seat);
  let ourPips = pipsIn(mine);
  let theirPips = 0;
  let nextPips = 0;
  let group = F.OTHER_SEATS;
  for (let other = seatAfter(seat); other != seat; other = seatAfter(other)) {
    const size = sizeOf(position.hand(other));
    const pool = poolOf(position, other, unseen);
    const pips = (size * pipsIn(pool)) / max(sizeOf(pool), 1);
    if (sideOf(other) == sideOf(seat)) ourPips += pips;
    else theirPips += pips;
    if (group == F.OTHER_SEATS) nextPips = pips;
    at = putSeat(at, group, position, other, pool, open);
    at = put(at, group + F.SIZES + (min(sizeOf(mine), 8) - 1) * 10 + min(size, 10) - 1);
    at = put(at, group + F.LIKELY_PIPS + min(scaledPips(pips) / 3, 23));
    group += F.SEAT_FEATURES;
  }
  const lockLead =
    rules.lock == Lock.Side ? theirPips / (rules.sides - 1) - ourPips : nextPips - pipsIn(mine);
  const isNearLock = sizeOf(unseen & bearing(open)) < 2;
  at = put(at, F.LOCK_LEAD + clamp(16 + (scaledPips(lockLead) >> 1), 31) * 2 + i32(isNearLock));
  return putScore(at, position, seat, ourPips, theirPips);
}
