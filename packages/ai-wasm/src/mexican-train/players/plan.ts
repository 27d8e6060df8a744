import { endsOf, pipsOf } from './tile.ts';

/** Being rid of a tile is worth this much beside its pips, since it brings going out nearer. */
const TILE_WORTH = 10;
/** A hand of 30 tiles has millions of trains. The search keeps the best of its first steps. */
const MAX_STEPS = 3000;

export const worthOf = (tiles: readonly string[]): number =>
  tiles.reduce((sum, tile) => sum + TILE_WORTH + pipsOf(tile), 0);

/** The train of greatest worth that these tiles make from a number, in the order of laying. */
export function planTrain<T extends string>(tiles: readonly T[], from: number): T[] {
  // Doubles come first, as a train loses nothing by one. Then heavy tiles, in case the search is cut short.
  const links = tiles
    .map((tile) => ({ tile, ends: endsOf(tile), worth: worthOf([tile]), isLaid: false }))
    .toSorted((a, b) => b.worth - a.worth || b.ends[0] - a.ends[0])
    .toSorted((a, b) => Number(b.ends[0] === b.ends[1]) - Number(a.ends[0] === a.ends[1]));
  const bearing: (typeof links)[] = [];
  const train: T[] = [];
  let best = { train: [] as T[], worth: 0 };
  let steps = 0;

  function extend(pip: number, worth: number): void {
    if (worth > best.worth) best = { train: [...train], worth };
    for (const link of (bearing[pip] ??= links.filter(({ ends }) => ends.includes(pip)))) {
      if (link.isLaid || ++steps > MAX_STEPS) continue;
      const next = link.ends[0] + link.ends[1] - pip;
      link.isLaid = true;
      train.push(link.tile);
      extend(next, worth + link.worth);
      train.pop();
      link.isLaid = false;
      if (next === pip) return;
    }
  }
  extend(from, 0);
  return best.train;
}
