// What the plays so far hint: of the others' hands, and to the others of the seat's own.

import { suitsOf } from '../../clues';
import { Position } from '../../position';
import { roomFor } from '../../room';
import { rules, seatAfter } from '../../rules';
import { sizeOf, TILE_COUNT } from '../../tiles';
import * as F from '../shape';
import { put, putIf } from './active';
import { poolOf } from './seats';
import { placeOf, putRankedTiles } from './suits';

/** The others play by what the seat has given away, so it matters as theirs does. */
function putOwnClues(at: usize, position: Position, seat: i32, open: u32): usize {
  const size = sizeOf(position.hand(seat));
  const room = position.room(seat);
  const shown = suitsOf(position.shown, seat) as i32;
  const spared = suitsOf(position.spared, seat) as i32;
  for (let suit = 0; suit < SUITS; suit++) {
    const place = placeOf(suit, open);
    const chose = ((shown >> suit) & 1) + 2 * ((spared >> suit) & 1);
    const suitRoom = roomFor(room, suit);
    at = putIf(at, F.OWN_CHOSE + place * 3 + chose - 1, i32(chose > 0));
    at = putIf(at, F.OWN_LACK + place * 2 + i32(suitRoom > 0), i32(suitRoom < size));
  }
  return at;
}

export function putClues(
  at: usize,
  position: Position,
  seat: i32,
  unseen: TileSet,
  open: u32,
): usize {
  at = putOwnClues(at, position, seat, open);
  for (let turn = 0, other = seat; turn < rules.seats; turn++, other = seatAfter(other)) {
    for (let suits = suitsOf(position.insisted, other); suits; suits &= suits - 1) {
      at = put(at, F.INSISTED + turn * SUITS * 2 + placeOf(ctz(suits), open));
    }
    if (other == seat) continue;
    const doubted = position.doubted(other) & poolOf(position, other, unseen);
    at = putRankedTiles(at, doubted, F.DOUBTED + (turn - 1) * TILE_COUNT);
  }
  return at;
}
