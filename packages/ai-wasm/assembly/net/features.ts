// What one seat knows just after its play. Of the other hands, only their sizes are read.

import { armAt, armCount, openSuits, worthOf } from '../arms';
import { Position } from '../position';
import { EACH_SUIT, lackedSuits, roomFor } from '../room';
import { seatAfter, sideOf, Table } from '../table';
import {
  ALL_TILES,
  bearing,
  bit,
  firstOf,
  highEnd,
  lowEnd,
  pipsIn,
  sizeOf,
  TILE_COUNT,
  tileOf,
} from '../tiles';
import { holdingOdds } from './odds';
import * as F from './shape';

/** The features that are on, as u16. */
export const ACTIVE = memory.data(F.MAX_ACTIVE * 2, 16);
const RANKS = memory.data(8);

function put(at: usize, feature: i32): usize {
  store<u16>(at, feature);
  return at + 2;
}

function rankOf(suit: i32): i32 {
  return load<u8>(suit, RANKS);
}

function has(set: u32, index: i32): i32 {
  return ((set >> index) & 1) as i32;
}

/** Ranks the suits: open ones first, then by tiles held, tiles unseen and number. */
function putSuits(at: usize, mine: u32, unseen: u32, open: u32): usize {
  let keys: u64 = 0;
  for (let suit = 6; suit >= 0; suit--) {
    const tiles = bearing(bit(suit));
    keys =
      (keys << 8) | ((has(open, suit) << 6) | (sizeOf(mine & tiles) << 3) | sizeOf(unseen & tiles));
  }
  const firstClosed = sizeOf(open);
  let higherSuits = EACH_SUIT;
  for (let suit = 0; suit < 7; suit++) {
    const key = ((keys >> ((suit << 3) as u64)) as i32) & 255;
    higherSuits <<= 8;
    const beaten = keys + higherSuits + ((127 - key) as u64) * EACH_SUIT;
    const rank = popcnt(beaten & (EACH_SUIT << 7)) as i32;
    store<u8>(suit, rank, RANKS);

    const held = (key >> 3) & 7;
    const hidden = key & 7;
    const role = i32(rank > 0) + i32(rank >= firstClosed) + i32(rank > firstClosed);
    const double = tileOf(suit, suit);
    const whereDouble = has(mine, double) + 2 * has(unseen, double);
    at = put(
      at,
      F.SUIT_BY_ROLE + ((role * 5 + min(held, 4)) * 6 + min(hidden, 5)) * 3 + whereDouble,
    );
    at = put(
      at,
      F.SUIT_BY_NUMBER +
        ((suit * 3 + min(role, 2)) * 4 + min(held, 3)) * 3 +
        min((hidden + 1) >> 1, 2),
    );
  }
  return at;
}

function putRankedTiles(at: usize, tiles: u32, group: i32): usize {
  for (; tiles; tiles &= tiles - 1) {
    const tile = firstOf(tiles);
    at = put(at, group + tileOf(rankOf(highEnd(tile)), rankOf(lowEnd(tile))));
  }
  return at;
}

function putTiles(at: usize, tiles: u32, group: i32): usize {
  for (; tiles; tiles &= tiles - 1) at = put(at, group + firstOf(tiles));
  return at;
}

function putOtherSeats(at: usize, position: Position, seat: i32, unseen: u32, open: u32): usize {
  const mine = position.hand(seat);
  let ourPips = pipsIn(mine);
  let theirPips = 0;
  let group = F.OTHER_SEATS;
  for (let other = seatAfter(seat); other != seat; other = seatAfter(other)) {
    const size = sizeOf(position.hand(other));
    const room = position.room(other);
    const pool = unseen & ~bearing(lackedSuits(room));
    const poolSize = sizeOf(pool);
    const pips = (size * pipsIn(pool)) / max(poolSize, 1);
    if (sideOf(other) == sideOf(seat)) ourPips += pips;
    else theirPips += pips;

    let openRoom = 0;
    for (let suit = 0; suit < 7; suit++) {
      const isOpen = has(open, suit);
      const suitRoom = roomFor(room, suit);
      const odds = holdingOdds(poolSize, sizeOf(pool & bearing(bit(suit))), suitRoom);
      const place = rankOf(suit) * 2 + isOpen;
      openRoom = max(openRoom, suitRoom * isOpen);
      // Written always and kept sometimes, which is faster than a branch that cannot be foreseen.
      put(at, group + F.HOLDS_SUIT + place * 6 + ((odds + 2) * 3) / 7);
      at += 2 * (isOpen | i32(suitRoom < size));
      put(at, group + F.SHOWED_SUIT + place);
      at += 2 * has(position.shown, (other << 3) + suit);
    }
    const canPlay = holdingOdds(poolSize, sizeOf(pool & bearing(open)), openRoom);
    at = put(at, group + F.CAN_PLAY + canPlay * 3 + min(size, 3) - 1);
    at = put(at, group + F.SIZES + (min(sizeOf(mine), 8) - 1) * 10 + min(size, 10) - 1);
    at = put(at, group + F.LIKELY_PIPS + min(pips / 3, 23));
    group += F.SEAT_FEATURES;
  }
  const lockLead = min(max(16 + ((theirPips / (Table.sides - 1) - ourPips) >> 1), 0), 31);
  return put(at, F.LOCK_LEAD + lockLead * 2 + i32(sizeOf(unseen & bearing(open)) < 2));
}

/** The count, and the tiles that would score from it. */
function putFives(at: usize, position: Position, seat: i32, unseen: u32): usize {
  const mine = position.hand(seat);
  const room = position.room(seatAfter(seat));
  const pool = unseen & ~bearing(lackedSuits(room));
  const arms = position.arms;
  const count = position.count();
  let scorers: u32 = 0;
  let worstThreat = 0;
  let threatWeight = 0;
  let ownBest = 0;
  for (let arm = 0, open = armCount(arms); arm < open; arm++) {
    const end = armAt(arms, arm);
    const pip = end & 7;
    const rest =
      worthOf(armAt(arms, arm ^ 1)) + worthOf(armAt(arms, arm ^ 2)) + worthOf(armAt(arms, arm ^ 3));
    at = put(at, F.ARM_END + end);
    at = put(at, F.ARM_REMAINDER + pip * 5 + (rest % 5));
    for (
      let fives = max((rest + 4) / 5, 1), added = fives * 5 - rest;
      added <= 12;
      fives++, added += 5
    ) {
      const single = select<u32>(
        bit(tileOf(pip, min(added, 6))),
        0,
        i32(added <= 6) & i32(added != pip),
      );
      const tiles = single | select<u32>(bit(tileOf(pip, pip)), 0, added == 2 * pip);
      scorers |= tiles;
      worstThreat = max(worstThreat, select(fives, 0, tiles & pool));
      threatWeight += fives * sizeOf(tiles & pool);
      ownBest = max(ownBest, select(fives, 0, tiles & mine));
    }
  }
  const held = sizeOf(position.hand(seatAfter(seat)));
  at = put(at, F.COUNT + min(count, 35));
  at = put(at, F.THREATS + min(sizeOf(scorers & pool), 6) * 5 + min(worstThreat, 4));
  at = put(at, F.THREAT_WEIGHT + min((4 * threatWeight * held) / max(sizeOf(pool), 1), 23));
  at = put(at, F.OWN_SCORES + min(sizeOf(scorers & mine), 2) * 5 + min(ownBest, 4));
  if (position.spinnerDue) at = put(at, F.SPINNER_DUE);
  return putTiles(at, position.played | position.buried, F.GONE_TILE);
}

/** Fills `ACTIVE` for a hand that is open and not over, and returns how many features are on. */
export function gatherFeatures(position: Position, seat: i32): i32 {
  const mine = position.hand(seat);
  const gone = position.played | position.buried;
  const unseen = ALL_TILES & ~gone & ~mine;
  const open = openSuits(position.arms);
  const fitting = bearing(open);
  const ownPlays = sizeOf(mine & fitting);
  const severalEnds = 28 * i32(sizeOf(open) > 1);

  let at = putSuits(put(ACTIVE, F.TABLE + Table.id), mine, unseen, open);
  for (let tiles = mine; tiles; tiles &= tiles - 1) {
    const tile = firstOf(tiles);
    at = put(at, F.OWN_TILE + tile * 2 + has(fitting, tile));
  }
  at = putRankedTiles(at, mine, F.OWN_RANKED_TILE + severalEnds);
  at = putRankedTiles(at, gone, F.GONE_RANKED_TILE + severalEnds);
  at = put(at, F.OWN_PIPS + min(pipsIn(mine) >> 1, 31));
  at = put(at, F.OWN_PLAYS + min(ownPlays, 4) * 5 + min(sizeOf(mine), 5) - 1);
  at = put(at, F.LIVE_TILES + min(sizeOf(unseen & fitting), 11) * 4 + min(ownPlays, 3));
  if (Table.draws) at = put(at, F.BONEYARD + TILE_COUNT - position.nextDraw);
  at = putOtherSeats(at, position, seat, unseen, open);
  if (Table.countsFives) at = putFives(at, position, seat, unseen);
  return ((at - ACTIVE) >> 1) as i32;
}
