// How a player has arranged their rack: a planned train, and the spare tiles apart from it.

import { bears, highEnd, isDouble, otherEnd, type Pip, type Tile } from '@boneyard/engine';

export type Row = 'train' | 'spare';

export interface Plan extends Readonly<Record<Row, readonly Tile[]>> {
  /** The tiles that the player has turned round. */
  readonly flipped: readonly Tile[];
}

export const NO_PLAN: Plan = { train: [], spare: [], flipped: [] };

/** The plan for the tiles that are held now. New ones are spare. */
export function planFor(plan: Plan, tiles: readonly Tile[]): Plan {
  const train = plan.train.filter((tile) => tiles.includes(tile));
  const spare = [...new Set([...plan.spare, ...tiles])].filter(
    (tile) => tiles.includes(tile) && !train.includes(tile),
  );
  return { ...plan, train, spare };
}

export const rowOf = (plan: Plan, tile: Tile): Row =>
  plan.train.includes(tile) ? 'train' : 'spare';

/** `place` is counted among the row's other tiles. */
export function moved(plan: Plan, tile: Tile, row: Row, place = Infinity): Plan {
  const without = (tiles: readonly Tile[]): Tile[] => tiles.filter((each) => each !== tile);
  const rest = { ...plan, train: without(plan.train), spare: without(plan.spare) };
  return { ...rest, [row]: rest[row].toSpliced(Math.max(place, 0), 0, tile) };
}

export function flipped(plan: Plan, tile: Tile): Plan {
  const others = plan.flipped.filter((each) => each !== tile);
  return { ...plan, flipped: plan.flipped.includes(tile) ? others : [...others, tile] };
}

export interface Link {
  readonly tile: Tile;
  /** Whether its lower end comes first. */
  readonly isFlipped: boolean;
  /** Whether it follows from the train's end and the tiles before it, with no gap. */
  readonly isJoined: boolean;
}

/** The planned row. A tile that fits the one before it turns itself to meet it. */
export function linksOf({ train, flipped: turned }: Plan, end: Pip): Link[] {
  let [open, isJoined] = [end, true];
  return train.map((tile) => {
    const fits = bears(tile, open);
    const isFlipped = !isDouble(tile) && (fits ? highEnd(tile) !== open : turned.includes(tile));
    isJoined &&= fits;
    open = isFlipped ? highEnd(tile) : otherEnd(tile, highEnd(tile));
    return { tile, isFlipped, isJoined };
  });
}

/** Moves a tile so many places along its own row. */
export function shifted(plan: Plan, tile: Tile, by: number): Plan {
  const row = rowOf(plan, tile);
  return moved(plan, tile, row, plan[row].indexOf(tile) + by);
}
