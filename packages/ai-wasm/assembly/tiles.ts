// A tile is its index in the order 0-0, 1-0, 1-1, 2-0, …, and a `TileSet` has a bit for each.
// A suit is the tiles that bear a number, and a set of suits has a bit for each number.

import { rules } from './rules';

export const TILE_COUNT = (SUITS * (SUITS + 1)) / 2;
export const ALL_SUITS: u32 = (1 << SUITS) - 1;
export const DOUBLE_BLANK = 0;
export let doubles: TileSet = 0;

const SET_BYTES = sizeof<TileSet>() as i32;
/** Pips are added up from a table, this many tiles at a time. */
const CHUNK = 7;
const CHUNKS = (TILE_COUNT + CHUNK - 1) / CHUNK;

const HIGH = memory.data(64);
const LOW = memory.data(64);
const PAIRS = memory.data(256);
const BEARING = memory.data(SET_BYTES << SUITS, 8);
const HEAVIER = memory.data(SET_BYTES * TILE_COUNT, 8);
const PIPS_BY_CHUNK = memory.data(CHUNKS << CHUNK);

export function highEnd(tile: i32): i32 {
  return load<u8>(tile, HIGH);
}

export function lowEnd(tile: i32): i32 {
  return load<u8>(tile, LOW);
}

export function tileOf(a: i32, b: i32): i32 {
  return load<u8>((a << 4) + b, PAIRS);
}

/** The set of one tile. */
export function only(tile: i32): TileSet {
  return (1 as TileSet) << (tile as TileSet);
}

export function has(tiles: TileSet, tile: i32): i32 {
  return ((tiles >> (tile as TileSet)) & 1) as i32;
}

export function sizeOf(tiles: TileSet): i32 {
  return popcnt(tiles) as i32;
}

export function firstOf(tiles: TileSet): i32 {
  return ctz(tiles) as i32;
}

/** Subtracting one borrows from the lowest bit that is set, so this clears it. */
export function withoutFirst(tiles: TileSet): TileSet {
  return tiles & (tiles - 1);
}

/** The tiles that this table's set leaves out. */
export function absentTiles(): TileSet {
  return only(TILE_COUNT - rules.setSize) - 1;
}

export function wholeSet(): TileSet {
  return (only(TILE_COUNT) - 1) & ~absentTiles();
}

/** The tiles that bear any of these suits. */
export function bearing(suits: u32): TileSet {
  return load<TileSet>(suits * SET_BYTES, BEARING);
}

export function suitOf(pip: i32): TileSet {
  return bearing(1 << pip);
}

export function heavierThan(tile: i32): TileSet {
  return load<TileSet>(tile * SET_BYTES, HEAVIER);
}

export function heaviestOf(tiles: TileSet): i32 {
  let tile = 0;
  for (let rest = tiles; rest; rest &= heavierThan(tile)) {
    tile = 8 * SET_BYTES - 1 - (clz(rest) as i32);
  }
  return tile;
}

function pipsInChunk(tiles: TileSet, chunk: i32): i32 {
  const bits = ((tiles >> ((chunk * CHUNK) as TileSet)) as i32) & ((1 << CHUNK) - 1);
  return load<u8>((chunk << CHUNK) + bits, PIPS_BY_CHUNK);
}

function pipsInFourChunks(tiles: TileSet, first: i32): i32 {
  return (
    inline.always(pipsInChunk(tiles, first)) +
    inline.always(pipsInChunk(tiles, first + 1)) +
    inline.always(pipsInChunk(tiles, first + 2)) +
    inline.always(pipsInChunk(tiles, first + 3))
  );
}

export function pipsIn(tiles: TileSet): i32 {
  return pipsInFourChunks(tiles, 0) + (CHUNKS > 4 ? pipsInFourChunks(tiles, 4) : 0);
}

function weightOf(tile: i32): i32 {
  const high = highEnd(tile);
  const low = lowEnd(tile);
  return (high == low ? 1000 : 0) + (high + low) * 10 + high;
}

function describe(tile: i32, high: i32, low: i32): void {
  store<u8>(tile, high, HIGH);
  store<u8>(tile, low, LOW);
  store<u8>((high << 4) + low, tile, PAIRS);
  store<u8>((low << 4) + high, tile, PAIRS);
  for (let suits = 0; suits < 1 << SUITS; suits++) {
    if (!(suits & ((1 << high) | (1 << low)))) continue;
    store<TileSet>(suits * SET_BYTES, bearing(suits) | only(tile), BEARING);
  }
  for (let bits = 0; bits < 1 << CHUNK; bits++) {
    const sum = PIPS_BY_CHUNK + ((tile / CHUNK) << CHUNK) + bits;
    if (bits & (1 << (tile % CHUNK))) store<u8>(sum, load<u8>(sum) + high + low);
  }
}

function fillTables(): void {
  for (let high = 0, tile = 0; high < SUITS; high++) {
    for (let low = 0; low <= high; low++) describe(tile++, high, low);
    doubles |= only(tileOf(high, high));
  }
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    for (let other = 0; other < TILE_COUNT; other++) {
      if (weightOf(other) <= weightOf(tile)) continue;
      store<TileSet>(tile * SET_BYTES, heavierThan(tile) | only(other), HEAVIER);
    }
  }
}
fillTables();
