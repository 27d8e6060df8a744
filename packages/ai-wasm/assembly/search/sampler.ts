// Orders of the tiles that are true to the view. Each slot of the order may hold only some
// tiles, so such an order is a perfect matching of slots and tiles. Random swaps then walk
// evenly among the matchings.

import { openSuits } from '../arms';
import { DEFER, DRAW, isChoice, tileIn } from '../move';
import { putTile, swapTiles, tileAt } from '../order';
import { Position, POSITION_BYTES } from '../position';
import { randomBelow, randomBits } from '../random';
import { NOBODY, partnerOf, rules, seatAfter } from '../rules';
import {
  bearing,
  firstOf,
  has,
  heavierThan,
  heaviestOf,
  only,
  TILE_COUNT,
  wholeSet,
} from '../tiles';
import { actionAt, ownTiles, View } from './seat-view';

const SWAPS = 3 * TILE_COUNT;
const FREE = -1;

@unmanaged
class Slot {
  allowed: TileSet;
  /** What its tile could be if it is still in its owner's hand. */
  ifKept: TileSet;
  owner: i32;
}

const SLOT_BYTES = 4 * (sizeof<TileSet>() as i32);
const SLOTS = memory.data(TILE_COUNT * SLOT_BYTES, 8);
const SLOT_OF = memory.data(TILE_COUNT);
const HIDDEN_SLOTS = memory.data(TILE_COUNT);
const line = changetype<Position>(memory.data(POSITION_BYTES, 8));

let hiddenSlots = 0;
let firstUndrawn = 0;
let tried: TileSet = 0;

function slotAt(index: i32): Slot {
  return changetype<Slot>(SLOTS + index * SLOT_BYTES);
}

function allowedIn(slot: i32): TileSet {
  return slotAt(slot).allowed;
}

/** Follows one action of a seat in the slots that it has been given so far. */
function noteAction(seat: i32, played: TileSet, lacked: TileSet): void {
  for (let index = 0; index < firstUndrawn; index++) {
    const slot = slotAt(index);
    if (slot.owner != seat) continue;
    slot.allowed |= slot.ifKept & played;
    slot.ifKept &= ~lacked;
  }
}

function followActions(): void {
  line.clearLine();
  for (let index = 0, seat = View.opener; index < View.actions; index++) {
    const move = actionAt(index);
    if (move == DEFER) {
      seat = partnerOf(seat);
      continue;
    }
    if (isChoice(move)) {
      line.lay(move);
      noteAction(seat, only(tileIn(move)), 0);
    } else {
      noteAction(seat, 0, line.played ? bearing(openSuits(line.arms)) : wholeSet());
    }
    if (move == DRAW) slotAt(firstUndrawn++).owner = seat;
    else seat = seatAfter(seat);
  }
}

function constrainSlots(): void {
  firstUndrawn = rules.seats * rules.handSize;
  const opening = View.actions > 0 ? actionAt(0) : heaviestOf(ownTiles());
  const isKnown = View.actions > 0 || View.seat == View.opener;
  const dealt = View.forced && isKnown && opening < TILE_COUNT ? ~heavierThan(opening) : wholeSet();
  for (let index = 0; index < rules.setSize; index++) {
    const slot = slotAt(index);
    slot.owner = index < firstUndrawn ? index / rules.handSize : NOBODY;
    slot.ifKept = index < firstUndrawn ? dealt : wholeSet();
    slot.allowed = 0;
  }
  followActions();
  hiddenSlots = 0;
  const unseen = wholeSet() & ~line.played & ~ownTiles();
  for (let index = 0; index < rules.setSize; index++) {
    const slot = slotAt(index);
    const isOwn = slot.owner == View.seat;
    slot.allowed |= slot.ifKept & (isOwn ? ownTiles() : unseen);
    if (!isOwn) store<u8>(hiddenSlots++, index, HIDDEN_SLOTS);
  }
}

/** Finds the slot a tile, moving others along an augmenting path if need be. */
function fill(slot: i32): bool {
  for (let tiles = allowedIn(slot) & ~tried; tiles; tiles = allowedIn(slot) & ~tried) {
    const tile = firstOf(tiles);
    tried |= only(tile);
    const holder = load<i8>(tile, SLOT_OF);
    if (holder != FREE && !fill(holder)) continue;
    store<i8>(tile, slot, SLOT_OF);
    putTile(slot, tile);
    return true;
  }
  return false;
}

function fits(slot: i32, tile: i32): bool {
  return has(allowedIn(slot), tile) != 0;
}

/** One of the hidden slots, chosen by the low ten of some random bits. */
function hiddenSlot(bits: i32): i32 {
  return load<u8>(((bits & 1023) * hiddenSlots) >> 10, HIDDEN_SLOTS);
}

function ownerBit(slot: i32): u32 {
  return slotAt(slot).owner == NOBODY ? 0 : 1 << slotAt(slot).owner;
}

/** Makes a random swap if it fits the view. Returns a bit for each seat whose tiles it changed. */
export function trySwap(step: i32): u32 {
  const bits = randomBits() as i32;
  const a = hiddenSlot(bits);
  const b = hiddenSlot(bits >> 10);
  // Some orders can only be reached by moving three tiles round at once.
  const c = step & 3 ? b : hiddenSlot(bits >> 20);
  if (a == b || a == c) return 0;
  if (!fits(a, tileAt(b)) || !fits(c, tileAt(a)) || (b != c && !fits(b, tileAt(c)))) return 0;
  swapTiles(a, b);
  swapTiles(b, c);
  const isOneOwner = ownerBit(a) == ownerBit(b) && ownerBit(a) == ownerBit(c);
  return isOneOwner ? 0 : ownerBit(a) | ownerBit(b) | ownerBit(c);
}

/** Moves on to an order that fits the view, and owes next to nothing to the last. */
export function nextSample(): void {
  for (let step = 0; step < SWAPS; step++) inline.always(trySwap(step));
  for (let slot = firstUndrawn + 1; slot < rules.setSize; slot++) {
    swapTiles(slot, firstUndrawn + randomBelow(slot - firstUndrawn + 1));
  }
}

/** Sets the order to a first sample. False when no deal could have led to the view. */
export function startSampling(): bool {
  constrainSlots();
  memory.fill(SLOT_OF, FREE as u8, TILE_COUNT);
  for (let slot = 0; slot < rules.setSize; slot++) {
    tried = 0;
    if (!fill(slot)) return false;
  }
  for (let step = 0; step < 8; step++) nextSample();
  return true;
}
