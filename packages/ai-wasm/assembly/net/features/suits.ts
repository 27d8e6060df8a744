// The suits, ranked by their part in the position, and the tiles named by those ranks.

import { firstOf, has, highEnd, lowEnd, sizeOf, suitOf, tileOf, withoutFirst } from '../../tiles';
import * as F from '../shape';
import { put } from './active';

const RANKS = memory.data(16);
/** A 1 in each of eight bytes. */
const EACH_BYTE: u64 = 0x0101010101010101;

function rankOf(suit: i32): i32 {
  return load<u8>(suit, RANKS);
}

/** A suit's rank, and whether it is open, as one number below twice the number of suits. */
export function placeOf(suit: i32, open: u32): i32 {
  return rankOf(suit) * 2 + (((open >> suit) & 1) as i32);
}

/** Seven bits that sort the suits: open ones first, then by tiles held, then by tiles unseen. */
function keyOf(suit: i32, mine: TileSet, unseen: TileSet, open: u32): u64 {
  const held = sizeOf(mine & suitOf(suit));
  const hidden = sizeOf(unseen & suitOf(suit));
  const counts = SUITS > 7 ? (min(held, 7) << 3) | min(hidden, 7) : (held << 3) | hidden;
  return ((((open >> suit) & 1) << 6) | counts) as u64;
}

/**
 * How many of eight keys, packed one to a byte, beat `key`. Adding 127 - key carries into a byte's
 * top bit just where its key is greater, and a 1 in `winsTies` makes that "or equal".
 */
function beatenBy(keys: u64, winsTies: u64, key: i32): i32 {
  return popcnt((keys + winsTies + ((127 - key) as u64) * EACH_BYTE) & (EACH_BYTE << 7)) as i32;
}

/** Ranks the suits, the higher number breaking a tie, and describes each. */
export function putSuits(at: usize, mine: TileSet, unseen: TileSet, open: u32): usize {
  // The first seven suits are in one word, and those of double-nine beyond them in another.
  let keys: u64 = 0;
  let moreKeys: u64 = 0;
  for (let suit = 6; suit >= 0; suit--) keys = (keys << 8) | keyOf(suit, mine, unseen, open);
  for (let suit = SUITS - 1; suit >= 7; suit--) {
    moreKeys = (moreKeys << 8) | keyOf(suit, mine, unseen, open);
  }
  const firstClosed = popcnt(open) as i32;
  let higher = EACH_BYTE >> 8;
  let moreHigher = EACH_BYTE >> 40;
  for (let suit = 0; suit < SUITS; suit++) {
    const isMore = SUITS > 7 && suit >= 7;
    const word = isMore ? moreKeys >> (((suit - 7) << 3) as u64) : keys >> ((suit << 3) as u64);
    const key = (word as i32) & 255;
    if (isMore) moreHigher &= moreHigher - 1;
    else higher &= higher - 1;
    const rank =
      beatenBy(keys, higher, key) + (SUITS > 7 ? beatenBy(moreKeys, moreHigher, key) : 0);
    store<u8>(suit, rank, RANKS);

    const held = (key >> 3) & 7;
    const hidden = key & 7;
    const role = i32(rank > 0) + i32(rank >= firstClosed) + i32(rank > firstClosed);
    const double = tileOf(suit, suit);
    const whereDouble = has(mine, double) + 2 * has(unseen, double);
    const byRole = (role * 5 + min(held, 4)) * F.UNSEEN_STEPS + min(hidden, F.UNSEEN_STEPS - 1);
    const byNumber = (suit * 3 + min(role, 2)) * 4 + min(held, 3);
    at = put(at, F.SUIT_BY_ROLE + byRole * 3 + whereDouble);
    at = put(at, F.SUIT_BY_NUMBER + byNumber * 3 + min((hidden + 1) >> 1, 2));
  }
  return at;
}

export function putRankedTiles(at: usize, tiles: TileSet, group: i32): usize {
  for (; tiles; tiles = withoutFirst(tiles)) {
    const tile = firstOf(tiles);
    at = put(at, group + tileOf(rankOf(highEnd(tile)), rankOf(lowEnd(tile))));
  }
  return at;
}
