export type TileSet = u64;
