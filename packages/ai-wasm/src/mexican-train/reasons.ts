// Why one action beats another at Mexican Train. Each reason is true of the position, and follows from the view.

import { bears, highEnd, isDouble, isPlay, type Tile } from '@boneyard/engine';
import {
  advance,
  costOf,
  parseTrainAction,
  type Board,
  type TrainView,
} from '@boneyard/engine/train';
import { replayView } from './input.ts';
import { planTrain } from './players/plan.ts';

export type TrainReason =
  /** Another seat holds only `left` tiles, and the better action lays this tile, which is the heavier. */
  | { readonly kind: 'keepsHeavy'; readonly tile: Tile; readonly left: number }
  /** Only the worse action lays a double that no tile in hand covers. */
  | { readonly kind: 'uncoveredDouble' }
  /** Only the better action takes the marker off the seat's train. */
  | { readonly kind: 'clearsMarker' }
  /** How many tiles the seat's best train holds after each action, with the tile if that is laid on it. */
  | { readonly kind: 'breaksTrain'; readonly best: number; readonly played: number };

/** A seat with this few tiles is about to go out. */
const FEW_TILES = 2;
const HEAVIER_BY = 4;

interface After {
  readonly tile?: Tile;
  readonly cost: number;
  readonly isMarked: boolean;
  readonly isUncovered: boolean;
  readonly trainLength: number;
  /** The tiles that stay in hand outside that train. */
  readonly spares: number;
}

function after(board: Board, { seat, tiles }: TrainView, text: string): After {
  const action = parseTrainAction(text);
  const tile = isPlay(action) ? action.tile : undefined;
  const next = advance(board, action);
  const own = next.trains[seat]!;
  const kept = tiles.filter((each) => each !== tile);
  const planned = planTrain(kept, own.end).length;
  return {
    tile,
    cost: costOf(board.table, tile ? [tile] : []),
    isMarked: own.isMarked,
    isUncovered:
      tile !== undefined &&
      isDouble(tile) &&
      next.turn === seat &&
      board.table.rules.doubles === 'cover' &&
      !kept.some((each) => bears(each, highEnd(tile))),
    trainLength: planned + own.tiles.length - board.trains[seat]!.tiles.length,
    spares: kept.length - planned,
  };
}

export function reasonFor(view: TrainView, better: string, worse: string): TrainReason | undefined {
  const { board } = replayView(view);
  const [best, played] = [after(board, view, better), after(board, view, worse)];
  const left = Math.min(...board.sizes.toSpliced(view.seat, 1));
  if (best.tile && left <= FEW_TILES && best.cost >= played.cost + HEAVIER_BY)
    return { kind: 'keepsHeavy', tile: best.tile, left };
  if (played.isUncovered && !best.isUncovered) return { kind: 'uncoveredDouble' };
  if (played.isMarked && !best.isMarked) return { kind: 'clearsMarker' };
  if (played.trainLength < best.trainLength && played.spares > best.spares)
    return { kind: 'breaksTrain', best: best.trainLength, played: played.trainLength };
  return undefined;
}
