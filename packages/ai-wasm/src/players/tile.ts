// The engine's notation, read here so that a build need not import the engine.

export const highEnd = (tile: string): number => Number(tile[0]);
export const lowEnd = (tile: string): number => Number(tile[2]);
export const pipsOf = (tile: string): number => highEnd(tile) + lowEnd(tile);
export const isDouble = (tile: string): boolean => tile[0] === tile[2];
