// A tile is its index in the order 0-0, 1-0, 1-1, 2-0, … 6-6, and a set of tiles is 28 bits.
// A suit is the seven tiles that bear a number, and a set of suits is 7 bits.

export const TILE_COUNT = 28;
export const ALL_TILES: u32 = (1 << TILE_COUNT) - 1;

const HIGH = memory.data(32);
const LOW = memory.data(32);
const PAIRS = memory.data(64);
const BEARING = memory.data(128 * 4, 4);
const HEAVIER = memory.data(32 * 4, 4);
const PIPS_BY_SEVENS = memory.data(4 * 128);

export function highEnd(tile: i32): i32 {
  return load<u8>(tile, HIGH);
}

export function lowEnd(tile: i32): i32 {
  return load<u8>(tile, LOW);
}

export function tileOf(a: i32, b: i32): i32 {
  return load<u8>((a << 3) + b, PAIRS);
}

export function bit(index: i32): u32 {
  return (1 << index) as u32;
}

export function sizeOf(tiles: u32): i32 {
  return popcnt(tiles) as i32;
}

export function firstOf(tiles: u32): i32 {
  return ctz(tiles) as i32;
}

/** The tiles that bear any of these suits. */
export function bearing(suits: u32): u32 {
  return load<u32>(suits << 2, BEARING);
}

export function heavierThan(tile: i32): u32 {
  return load<u32>(tile << 2, HEAVIER);
}

export function heaviestOf(tiles: u32): i32 {
  let rest = tiles;
  let tile = 0;
  while (rest) {
    tile = 31 - (clz(rest) as i32);
    rest &= heavierThan(tile);
  }
  return tile;
}

export function pipsIn(tiles: u32): i32 {
  return (
    (load<u8>(tiles & 127, PIPS_BY_SEVENS) as i32) +
    load<u8>((tiles >> 7) & 127, PIPS_BY_SEVENS + 128) +
    load<u8>((tiles >> 14) & 127, PIPS_BY_SEVENS + 256) +
    load<u8>(tiles >> 21, PIPS_BY_SEVENS + 384)
  );
}

function weightOf(tile: i32): i32 {
  const high = highEnd(tile);
  const low = lowEnd(tile);
  return (high == low ? 1000 : 0) + (high + low) * 10 + high;
}

function describe(tile: i32, high: i32, low: i32): void {
  store<u8>(tile, high, HIGH);
  store<u8>(tile, low, LOW);
  store<u8>((high << 3) + low, tile, PAIRS);
  store<u8>((low << 3) + high, tile, PAIRS);
  for (let set = 0; set < 128; set++) {
    if (set & (bit(high) | bit(low))) store<u32>(set << 2, bearing(set) | bit(tile), BEARING);
    const sum = PIPS_BY_SEVENS + (tile / 7) * 128 + set;
    if (set & bit(tile % 7)) store<u8>(sum, load<u8>(sum) + high + low);
  }
}

function fillTables(): void {
  for (let high = 0, tile = 0; high < 7; high++) {
    for (let low = 0; low <= high; low++) describe(tile++, high, low);
  }
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    for (let other = 0; other < TILE_COUNT; other++) {
      if (weightOf(other) <= weightOf(tile)) continue;
      store<u32>(tile << 2, heavierThan(tile) | bit(other), HEAVIER);
    }
  }
}
fillTables();
