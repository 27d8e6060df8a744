import {
  knowledgeOf,
  parsePosition,
  pipsIn,
  seatsOf,
  type Tile,
  type View,
} from '@boneyard/engine';
import { CURRENT_FILES } from './assets.ts';
import { answered } from './choose.ts';
import { inputOf } from './input.ts';
import { encodeTile } from './players/encoding.ts';
import { withView } from './players/search.ts';

export interface Beliefs {
  /** For each unseen tile, the chance that each seat holds it, and last that it is in the boneyard. */
  readonly holds: Readonly<Partial<Record<Tile, number[]>>>;
  /** For each seat and number, the chance that it holds at least one. */
  readonly numbers: readonly number[][];
}

/** The rest is left to the passes alone, so that a deal which is only unlikely keeps a chance. */
const TRUST = 0.99;

/**
 * Where Hard takes the hidden tiles to be, in any unfinished position, whoever is to move. With a
 * `trust` of 0 it reads nothing into the others' choices.
 */
export async function beliefsOf(position: View, trust: number = TRUST): Promise<Beliefs> {
  const view = parsePosition(position);
  const { table, unseen, boneyardSize } = knowledgeOf(view);
  const pips = pipsIn(table.rules.set === 'double-nine' ? 'double-nine' : 'double-six');
  const tiles = (pips.length * (pips.length + 1)) / 2;
  const width = tiles + pips.length;
  const rows = answered(
    await withView(inputOf(view), CURRENT_FILES, (core) => {
      const total = core.believe(trust);
      const sums = new Float64Array(core.memory.buffer, core.BELIEFS.value, table.seats * width);
      const rowOf = (seat: number): number[] =>
        Array.from(sums.subarray(seat * width, (seat + 1) * width), (sum) => sum / total);
      return total > 0 ? seatsOf(table).map(rowOf) : undefined;
    }),
  );
  const holdersOf = (tile: Tile): number[] => {
    const seats = rows.map((row) => row[encodeTile(tile)]!);
    const rest = seats.reduce((left, chance) => left - chance, 1);
    // What rounding leaves over is not a chance.
    return [...seats, boneyardSize > 0 && rest > 1e-9 ? rest : 0];
  };
  return {
    holds: Object.fromEntries(unseen.map((tile) => [tile, holdersOf(tile)])),
    numbers: rows.map((row) => row.slice(tiles)),
  };
}
