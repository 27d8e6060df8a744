// Chooses among the safe figures, by beam search: large tiles first, then a line that is easy to follow.

import type { Arm } from '@boneyard/engine';
import type { Size } from './box.ts';
import { largestScale, scaleToFit } from './camera.ts';
import { extensionsOf, extentOf, type Figure } from './figure.ts';

/** What a figure pays for each, as a share of the tiles' size: 0.02 is worth tiles 2% larger. */
const PENALTY = { turn: 0.02, spread: 0.1 };
/** Placing one tile looks two more ahead, and minds every step on the way. */
const NEXT = { tilesAhead: 2, width: 6, memory: 1 };
/** A whole figure is judged only as it ends. */
const WHOLE = { width: 16, memory: 0 };
/** The squares of felt that a good figure needs: for each tile, and for its open ends and margins. */
const SQUARES = { perTile: 4.5, fixed: 20 };

/** Tiles larger than `enough` count for no more, which leaves the arms free to run straight. */
function costOf(figure: Figure, felt: Size, enough: number): number {
  const extent = extentOf(figure);
  const area = (extent.right - extent.left) * (extent.bottom - extent.top);
  const scale = Math.min(scaleToFit(extent, felt), enough);
  return -Math.log(scale) + PENALTY.spread * Math.log(area) + PENALTY.turn * figure.turns;
}

interface Addition {
  readonly arm: Arm;
  readonly isDouble: boolean;
}

interface Beam {
  readonly width: number;
  /** How much of a path's earlier cost counts at each step. */
  readonly memory: number;
}

interface Path {
  readonly start: Figure;
  readonly figure: Figure;
  readonly cost: number;
}

function search(
  starts: readonly Figure[],
  additions: readonly Addition[],
  felt: Size,
  enough: number,
  { width, memory }: Beam,
): Path {
  let paths = starts.map((start) => ({ start, figure: start, cost: costOf(start, felt, enough) }));
  for (const { arm, isDouble } of additions) {
    paths = paths
      .flatMap(({ start, figure, cost }) =>
        extensionsOf(figure, arm, isDouble).map((next) => ({
          start,
          figure: next,
          cost: memory * cost + costOf(next, felt, enough),
        })),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, width);
  }
  return paths[0]!;
}

/** The tile size that a good figure of so many tiles reaches. */
export function likelyScale(tiles: number, felt: Size): number {
  return Math.min(
    Math.sqrt((felt.width * felt.height) / (SQUARES.perTile * tiles + SQUARES.fixed)),
    largestScale(felt),
  );
}

/** Of the ways to add one tile to an arm, the one that leaves the best room for more. */
export function bestNext(options: readonly Figure[], arm: Arm, felt: Size): Figure {
  if (options.length === 1) return options[0]!;
  const more = Array.from({ length: NEXT.tilesAhead }, () => ({ arm, isDouble: false }));
  return search(options, more, felt, likelyScale(options[0]!.moves.length, felt), NEXT).start;
}

/** The best figure for arms whose tiles are all known. */
export function bestFigure(
  hub: Figure,
  additions: readonly Addition[],
  felt: Size,
  enough: number,
): Figure {
  return search([hub], additions, felt, enough, WHOLE).figure;
}
