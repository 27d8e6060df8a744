// Chooses among the safe figures, by beam search: large tiles first, then a line that is easy to follow.

import type { Arm } from '@boneyard/engine';
import type { Size } from './box.ts';
import { largestScale, scaleToFit } from './camera.ts';
import { extensionsOf, extentOf, type Figure } from './figure.ts';

export const T = { turn: 0.02, contact: 0.15, spread: 0.1, look: 2, beam: 6, wide: 16, squares: 4.5, base: 20, disc: 1 };

/** Tiles larger than `enough` count for no more, which leaves the arms free to run straight. */
function costOf(figure: Figure, felt: Size, enough: number): number {
  const extent = extentOf(figure);
  const area = (extent.right - extent.left) * (extent.bottom - extent.top);
  const scale = Math.min(scaleToFit(extent, felt), enough);
  return (
    -Math.log(scale) + T.spread * Math.log(area) + T.turn * figure.turns + T.contact * figure.contacts
  );
}

export interface Addition {
  readonly arm: Arm;
  readonly isDouble: boolean;
}

interface Path {
  readonly start: Figure;
  readonly figure: Figure;
  readonly cost: number;
}

function search(starts: readonly Figure[], additions: readonly Addition[], felt: Size, enough: number, width: number, memory: number): Path {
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
  return Math.min(Math.sqrt((felt.width * felt.height) / (T.squares * tiles + T.base)), largestScale(felt));
}

/** Of the ways to add one tile to an arm, the one that leaves the best room for more. */
export function bestNext(options: readonly Figure[], arm: Arm, felt: Size): Figure {
  if (options.length === 1) return options[0]!;
  const more = Array.from({ length: T.look }, () => ({ arm, isDouble: false }));
  return search(options, more, felt, likelyScale(options[0]!.moves.length, felt), T.beam, T.disc).start;
}

/** The best figure for arms whose tiles are all known. */
export function bestFigure(hub: Figure, additions: readonly Addition[], felt: Size, enough: number): Figure {
  return search([hub], additions, felt, enough, T.wide, 0).figure;
}
