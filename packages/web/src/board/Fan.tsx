import type { ReactElement } from 'react';
import './Fan.css';
import { TileFace } from './TileFace.tsx';

const TILES = ['6-1', '5-5', '4-2'] as const;

/** The game's emblem. `--tile` sets the width of each tile. */
export function Fan(): ReactElement {
  return (
    <div className="fan" aria-hidden="true">
      {TILES.map((tile) => (
        <TileFace key={tile} tile={tile} upright />
      ))}
    </div>
  );
}
