// Views and moves as the module holds them.

import { ARMS, parseAction, TILES, type Action, type Tile, type View } from '@boneyard/engine';
import type { CoreExports } from './module.ts';

const DRAW = 128;
const PASS = 129;
const DEFER = 130;

export function encodeTiles(tiles: readonly Tile[]): number {
  return tiles.reduce((bits, tile) => bits | (1 << TILES.indexOf(tile)), 0);
}

export function encodeAction(action: Action): number {
  if (action.kind === 'draw') return DRAW;
  if (action.kind === 'pass') return PASS;
  if (action.kind === 'defer') return DEFER;
  return TILES.indexOf(action.tile) | (action.kind === 'play' ? ARMS.indexOf(action.arm) << 5 : 0);
}

export function writeScores(core: CoreExports, scores: readonly number[]): void {
  new Int32Array(core.memory.buffer, core.SCORES.value).set(scores);
}

export function writeView(core: CoreExports, view: View): void {
  const moves = view.actions.map((text) => encodeAction(parseAction(text)));
  new Uint8Array(core.memory.buffer, core.ACTIONS.value).set(moves);
  writeScores(core, view.scores);
  core.setView(view.seat, view.opener, view.forced, encodeTiles(view.tiles), moves.length);
}
