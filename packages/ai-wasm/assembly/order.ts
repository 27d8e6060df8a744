import { randomBelow } from './random';
import { rules } from './rules';
import { TILE_COUNT } from './tiles';

/** The order of the tiles being played out: each seat's hand in turn, then the boneyard. */
export const ORDER = memory.data(TILE_COUNT);

export function tileAt(slot: i32): i32 {
  return load<u8>(slot, ORDER);
}

export function putTile(slot: i32, tile: i32): void {
  store<u8>(slot, tile, ORDER);
}

export function swapTiles(a: i32, b: i32): void {
  const tile = tileAt(a);
  putTile(a, tileAt(b));
  putTile(b, tile);
}

/** An inside-out Fisher-Yates shuffle of the table's set. */
export function shuffleOrder(): void {
  for (let slot = 0, size = rules.setSize; slot < size; slot++) {
    const other = randomBelow(slot + 1);
    putTile(slot, tileAt(other));
    putTile(other, TILE_COUNT - size + slot);
  }
}
