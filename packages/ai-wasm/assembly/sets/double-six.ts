// The core is compiled once for each width of set, with one of these files and `SUITS` as globals.

export type TileSet = u32;
