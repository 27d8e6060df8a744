// The one seat's view that a search is given. Nothing else about the hand reaches the module.

import { matchChance } from '../equity/utility';
import { Position } from '../position';
import { NOBODY } from '../rules';
import { Scores } from '../scores';

/** The moves of the hand so far, a byte each. */
export const ACTIONS = memory.data(256);
/** The `Scores` when the hand began. */
export const SCORES = memory.data(8, 8);
/** The `TileSet` that the seat holds. */
export const TILES = memory.data(8, 8);

@unmanaged
export class View {
  static seat: i32 = 0;
  static opener: i32 = 0;
  static forced: bool = false;
  static mayDefer: bool = false;
  static extra: i32 = 0;
  static actions: i32 = 0;
}

export function setView(
  seat: i32,
  opener: i32,
  forced: bool,
  mayDefer: bool,
  extra: i32,
  actions: i32,
): void {
  View.seat = seat;
  View.opener = opener;
  View.forced = forced;
  View.mayDefer = mayDefer;
  View.extra = extra;
  View.actions = actions;
}

export function actionAt(index: i32): i32 {
  return load<u8>(index, ACTIONS);
}

export function ownTiles(): TileSet {
  return load<TileSet>(TILES);
}

/** The start of the hand, were it dealt from the present order. */
export function redeal(position: Position): void {
  position.deal(
    load<Scores>(SCORES),
    View.forced ? NOBODY : View.opener,
    View.extra,
    View.mayDefer,
  );
}

/** A side's chance of winning the match from `SCORES`, before the tiles are dealt. */
export function chanceBeforeDeal(leader: i32, side: i32): f64 {
  return matchChance(load<Scores>(SCORES), leader, side);
}
