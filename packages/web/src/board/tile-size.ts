export type TileSize = 'normal' | 'large' | 'largest';

/** How many times their usual size the tiles and the open ends are, where there is room. */
export const MAGNIFICATION: Record<TileSize, number> = { normal: 1, large: 1.3, largest: 1.6 };
