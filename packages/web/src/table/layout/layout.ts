import {
  ARMS,
  highEnd,
  isDouble,
  lowEnd,
  tileOf,
  type Arm,
  type Line,
  type Play,
  type Tile,
} from '@boneyard/engine';
import { grow, sprout, type Growth, type Tip } from './snake.ts';
import type { Spot } from './spot.ts';

/** The shape of the screen, and not of the felt, so that a growing hand never moves the line. */
export type Shape = 'tall' | 'wide';
export const WIDE_SCREEN = '(min-aspect-ratio: 6/5)';

/** Half the width of the line, without and with a spinner. */
const HALF_WIDTH: Record<Shape, readonly [number, number]> = { tall: [7.5, 9.5], wide: [10.5, 13] };

/** The line as the tile at its middle, and the tiles outwards from it. */
interface Star {
  readonly hub: Tile;
  readonly arms: Record<Arm, Tile[]>;
}

function starOf(line: Line): Star {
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

/** Two arms take the upper and lower halves of the table. Four take a quarter each, as a pinwheel. */
function firstTip(arm: Arm, hub: Tile, hasSpinner: boolean, shape: Shape): Tip {
  const edge = HALF_WIDTH[shape][Number(hasSpinner)]!;
  const sideways = arm === 'left' || arm === 'right';
  const runs = arm === 'left' || arm === 'bottom' ? -1 : 1;
  const grows = arm === 'left' || arm === 'top' ? -1 : 1;
  const quarter = sideways ? 2 : -0.5;
  const inner = hasSpinner ? quarter : -edge;
  return {
    x: isDouble(hub) ? 0 : runs / 2,
    y: 0,
    pip: arm === 'left' ? highEnd(hub) : lowEnd(hub),
    lane: runs > 0 ? [inner, edge] : [-edge, -inner],
    runs,
    grows,
    last: isDouble(hub) ? 'across' : 'along',
  };
}

export interface Layout {
  /** A spot for each tile of the line, in the order that they were played. */
  readonly spots: readonly Spot[];
  /** Where a play would lie on the line as it is now. */
  ghostOf(play: Play): Spot;
  /** Where an ordinary tile would lie on each open arm: the camera keeps these in view too. */
  readonly clearings: readonly Spot[];
}

function hubSpot(tile: Tile): Spot {
  return { tile, x: 0, y: 0, upright: isDouble(tile), halves: [highEnd(tile), lowEnd(tile)] };
}

export function layOut(line: Line, shape: Shape): Layout {
  if (line.plays.length === 0)
    return { spots: [], ghostOf: ({ tile }) => hubSpot(tile), clearings: [] };
  const { hub, arms } = starOf(line);
  const spots = new Map([[hub, hubSpot(hub)]]);
  const tips = new Map<Arm, Tip>();
  const extend = (arm: Arm, tile: Tile): Growth => {
    const tip = tips.get(arm);
    if (tip) return grow(tip, tile);
    const first = firstTip(arm, hub, line.spinner !== undefined, shape);
    return arm === 'top' || arm === 'bottom' ? sprout(first, tile) : grow(first, tile);
  };
  for (const arm of ARMS) {
    for (const tile of arms[arm]) {
      const { spot, tip } = extend(arm, tile);
      spots.set(tile, spot);
      tips.set(arm, tip);
    }
  }
  return {
    spots: line.plays.map((play) => spots.get(play.tile)!),
    ghostOf: (play) =>
      play.kind === 'play' ? extend(play.arm, play.tile).spot : hubSpot(play.tile),
    clearings: line.ends.map(({ arm, pip }) => extend(arm, tileOf(pip, pip === 0 ? 1 : 0)).spot),
  };
}
