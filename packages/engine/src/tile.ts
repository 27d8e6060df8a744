export type Pip = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12;

/** Written with its higher end first: `6-4`. */
export type Tile = `${Pip}-${Pip}`;

export function tileOf(a: Pip, b: Pip): Tile {
  return a >= b ? `${a}-${b}` : `${b}-${a}`;
}

function everyPair(pips: readonly Pip[]): Tile[] {
  return pips.flatMap((high) => pips.slice(0, high + 1).map((low) => tileOf(high, low)));
}

/** The numbers of the double-six set. */
export const PIPS: readonly Pip[] = [0, 1, 2, 3, 4, 5, 6];
const PIPS_TO_NINE: readonly Pip[] = [...PIPS, 7, 8, 9];
const PIPS_TO_TWELVE: readonly Pip[] = [...PIPS_TO_NINE, 10, 11, 12];

/** The double-six set, in the order 0-0, 1-0, 1-1, 2-0, … 6-6. */
export const TILES: readonly Tile[] = everyPair(PIPS);

const SETS = {
  'double-six': { pips: PIPS, tiles: TILES },
  'no-double-blank': { pips: PIPS, tiles: TILES.slice(1) },
  'double-nine': { pips: PIPS_TO_NINE, tiles: everyPair(PIPS_TO_NINE) },
  'double-twelve': { pips: PIPS_TO_TWELVE, tiles: everyPair(PIPS_TO_TWELVE) },
};
export type SetName = keyof typeof SETS;

/** A set's tiles, in the same order as `TILES`. */
export function tilesOf(set: SetName): readonly Tile[] {
  return SETS[set].tiles;
}

export function pipsIn(set: SetName): readonly Pip[] {
  return SETS[set].pips;
}

export function highEnd(tile: Tile): Pip {
  return Number.parseInt(tile, 10) as Pip;
}

export function lowEnd(tile: Tile): Pip {
  return Number(tile.slice(tile.indexOf('-') + 1)) as Pip;
}

export function isDouble(tile: Tile): boolean {
  return highEnd(tile) === lowEnd(tile);
}

export function bears(tile: Tile, pip: Pip): boolean {
  return highEnd(tile) === pip || lowEnd(tile) === pip;
}

export function otherEnd(tile: Tile, pip: Pip): Pip {
  return highEnd(tile) === pip ? lowEnd(tile) : highEnd(tile);
}

export function pipsOf(tile: Tile): number {
  return highEnd(tile) + lowEnd(tile);
}

export function totalPips(tiles: readonly Tile[]): number {
  return tiles.reduce((sum, tile) => sum + pipsOf(tile), 0);
}

/** Doubles outweigh the rest; then more pips, then the higher end. */
export function weightOf(tile: Tile): number {
  return (isDouble(tile) ? 1000 : 0) + pipsOf(tile) * 10 + highEnd(tile);
}

export function heaviest(tiles: readonly Tile[]): Tile {
  return tiles.reduce((best, tile) => (weightOf(tile) > weightOf(best) ? tile : best));
}
