// Orders of the 28 tiles that are true to the view. Each slot of the order may hold only some
// tiles, so such an order is a perfect matching of slots and tiles. Random swaps then walk
// evenly among the matchings.

import { NO_ARMS, openSuits } from '../arms';
import { putTile, swapTiles, tileAt } from '../order';
import { DRAW, PASS, Position, POSITION_BYTES } from '../position';
import { randomBelow, randomBits } from '../random';
import { seatAfter, Table } from '../table';
import { ALL_TILES, bearing, bit, firstOf, heavierThan, heaviestOf, TILE_COUNT } from '../tiles';
import { actionAt, View } from './seat-view';

const SWAPS = 80;
const NO_SEAT = -1;
const FREE = -1;

const ALLOWED = memory.data(TILE_COUNT * 4, 4);
/** What each slot's tile could be if it is still in its owner's hand. */
const IF_KEPT = memory.data(TILE_COUNT * 4, 4);
const OWNER = memory.data(TILE_COUNT);
const SLOT_OF = memory.data(TILE_COUNT);
const HIDDEN_SLOTS = memory.data(TILE_COUNT);
const line = changetype<Position>(memory.data(POSITION_BYTES, 8));

let hiddenSlots = 0;
let firstUndrawn = 0;
let tried: u32 = 0;

function allowedIn(slot: i32): u32 {
  return load<u32>(slot << 2, ALLOWED);
}

/** Follows one action of a seat in the slots that it has been given so far. */
function noteAction(seat: i32, played: u32, lacked: u32): void {
  for (let slot = 0; slot < firstUndrawn; slot++) {
    if (load<i8>(slot, OWNER) != seat) continue;
    const kept = load<u32>(slot << 2, IF_KEPT);
    store<u32>(slot << 2, allowedIn(slot) | (kept & played), ALLOWED);
    store<u32>(slot << 2, kept & ~lacked, IF_KEPT);
  }
}

function constrainSlots(): void {
  firstUndrawn = Table.seats * Table.handSize;
  const opening = View.actions > 0 ? actionAt(0) : heaviestOf(View.tiles);
  const dealt = View.forced ? ALL_TILES & ~heavierThan(opening) : ALL_TILES;
  for (let slot = 0; slot < TILE_COUNT; slot++) {
    store<i8>(slot, slot < firstUndrawn ? slot / Table.handSize : NO_SEAT, OWNER);
    store<u32>(slot << 2, slot < firstUndrawn ? dealt : ALL_TILES, IF_KEPT);
    store<u32>(slot << 2, 0, ALLOWED);
  }
  line.played = 0;
  line.arms = NO_ARMS;
  line.spinnerDue = Table.hasSpinner;
  for (let index = 0, seat = View.opener; index < View.actions; index++) {
    const move = actionAt(index);
    if (move < DRAW) {
      line.lay(move);
      noteAction(seat, bit(move & 31), 0);
    } else {
      noteAction(seat, 0, line.played ? bearing(openSuits(line.arms)) : ALL_TILES);
    }
    if (move == DRAW) store<i8>(firstUndrawn++, seat, OWNER);
    if (move < DRAW || move == PASS) seat = seatAfter(seat);
  }
  hiddenSlots = 0;
  for (let slot = 0; slot < TILE_COUNT; slot++) {
    const isOwn = load<i8>(slot, OWNER) == View.seat;
    const unplayed = isOwn ? View.tiles : ALL_TILES & ~line.played & ~View.tiles;
    store<u32>(slot << 2, allowedIn(slot) | (load<u32>(slot << 2, IF_KEPT) & unplayed), ALLOWED);
    if (!isOwn) store<u8>(hiddenSlots++, slot, HIDDEN_SLOTS);
  }
}

/** Finds the slot a tile, moving others along an augmenting path if need be. */
function fill(slot: i32): bool {
  for (let tiles = allowedIn(slot) & ~tried; tiles; tiles = allowedIn(slot) & ~tried) {
    const tile = firstOf(tiles);
    tried |= bit(tile);
    const holder = load<i8>(tile, SLOT_OF);
    if (holder != FREE && !fill(holder)) continue;
    store<i8>(tile, slot, SLOT_OF);
    putTile(slot, tile);
    return true;
  }
  return false;
}

function fits(slot: i32, tile: i32): bool {
  return (allowedIn(slot) & bit(tile)) != 0;
}

/** Moves on to another order that fits the view. */
export function nextSample(): void {
  for (let step = 0; step < SWAPS; step++) {
    const bits = randomBits() as i32;
    const a = load<u8>(((bits & 1023) * hiddenSlots) >> 10, HIDDEN_SLOTS);
    const b = load<u8>((((bits >> 10) & 1023) * hiddenSlots) >> 10, HIDDEN_SLOTS);
    // Some orders can only be reached by moving three tiles round at once.
    const c = step & 3 ? b : load<u8>((((bits >> 20) & 1023) * hiddenSlots) >> 10, HIDDEN_SLOTS);
    if (a == b || a == c) continue;
    if (fits(a, tileAt(b)) && fits(c, tileAt(a)) && (b == c || fits(b, tileAt(c)))) {
      swapTiles(a, b);
      swapTiles(b, c);
    }
  }
  for (let slot = firstUndrawn + 1; slot < TILE_COUNT; slot++) {
    swapTiles(slot, firstUndrawn + randomBelow(slot - firstUndrawn + 1));
  }
}

/** Sets the order to a first sample. False when no deal could have led to the view. */
export function startSampling(): bool {
  constrainSlots();
  memory.fill(SLOT_OF, FREE as u8, TILE_COUNT);
  for (let slot = 0; slot < TILE_COUNT; slot++) {
    tried = 0;
    if (!fill(slot)) return false;
  }
  for (let step = 0; step < 8; step++) nextSample();
  return true;
}
