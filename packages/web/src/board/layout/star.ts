import { ARMS, type Arm, type Line, type Tile } from '@boneyard/engine';

/** The line as the tile at its middle, and the tiles outwards from it. */
export interface Star {
  readonly hub: Tile;
  readonly arms: Record<Arm, Tile[]>;
}

export function starOf(line: Line): Star {
  const arms: Star['arms'] = { left: [], right: [], top: [], bottom: [] };
  let hub = line.plays[0]!.tile;
  for (const play of line.plays) {
    if (play.kind === 'open') continue;
    if (play.tile !== line.spinner) {
      arms[play.arm].push(play.tile);
      continue;
    }
    // A late spinner becomes the hub, with all that came before on its other side.
    const other = play.arm === 'left' ? 'right' : 'left';
    arms[other] = [...arms[play.arm].toReversed(), hub, ...arms[other]];
    arms[play.arm] = [];
    hub = play.tile;
  }
  return { hub, arms };
}

export function shortestFirst({ arms }: Star): Arm[] {
  return ARMS.toSorted((a, b) => arms[a].length - arms[b].length);
}
