// The one seat's view that a search is given. Nothing else about the hand reaches the module.

import { NOBODY, Position } from '../position';
import { Table } from '../table';

export const MAX_ACTIONS = 128;
/** The moves of the hand so far, a byte each. */
export const ACTIONS = memory.data(MAX_ACTIONS);
/** Each side's total when the hand began, as i32. */
export const SCORES = memory.data(16, 4);

@unmanaged
export class View {
  static seat: i32 = 0;
  static opener: i32 = 0;
  static forced: bool = false;
  static tiles: u32 = 0;
  static actions: i32 = 0;
}

export function setView(seat: i32, opener: i32, forced: bool, tiles: u32, actions: i32): void {
  View.seat = seat;
  View.opener = opener;
  View.forced = forced;
  View.tiles = tiles;
  View.actions = actions;
}

export function actionAt(index: i32): i32 {
  return load<u8>(index, ACTIONS);
}

export function takeScores(position: Position): void {
  for (let side = 0; side < Table.sides; side++) {
    position.setScore(side, load<i32>(side << 2, SCORES));
  }
}

/** The start of the hand, were it dealt from the present order. */
export function redeal(position: Position): void {
  takeScores(position);
  position.deal(View.forced ? NOBODY : View.opener);
}
