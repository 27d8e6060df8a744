import { randomBelow } from '../random';
import { BONEYARD, Position } from './position';
import { seats, suits } from './rules';

/** After this many tiles that a seat is known to lack, it takes the next whatever it is. */
const MAX_TRIES = 40;

function swap(a: i32, b: i32): void {
  const tile = load<u8>(BONEYARD + a);
  store<u8>(BONEYARD + a, load<u8>(BONEYARD + b));
  store<u8>(BONEYARD + b, tile);
}

/** Deals from the first `left` tiles of the boneyard, and gives how many remain. */
function dealTo(position: Position, seat: i32, left: i32): i32 {
  const lacks = position.lacksOf(seat);
  for (let size = position.sizeOf(seat); size > 0; size--) {
    let tile = 0;
    left--;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      swap(left, randomBelow(left + 1));
      tile = load<u8>(BONEYARD + left);
      if ((((lacks >> (tile >> 4)) | (lacks >> (tile & 15))) & 1) == 0) break;
    }
    position.handOf(seat).add(tile >> 4, tile & 15);
  }
  return left;
}

/** Deals the tiles that `viewer` cannot see to the other seats, whose hands are empty, and to the boneyard. */
export function dealUnseen(position: Position, viewer: i32): void {
  let left = 0;
  for (let high = 0; high < suits; high++) {
    const held = viewer < 0 ? 0 : position.handOf(viewer).partnersOf(high);
    for (let lows = position.unlaid.lowEndsOf(high) & ~held; lows; lows &= lows - 1) {
      store<u8>(BONEYARD + left++, (high << 4) | ctz(lows));
    }
  }
  // Seats that lack something go first, while there is most to choose from.
  for (let seat = 0; seat < seats; seat++) {
    if (seat != viewer && position.lacksOf(seat) != 0) left = dealTo(position, seat, left);
  }
  for (let seat = 0; seat < seats; seat++) {
    if (seat != viewer && position.lacksOf(seat) == 0) left = dealTo(position, seat, left);
  }
  position.boneyardSize = left;
  while (left > 1) swap(randomBelow(left), --left);
}
