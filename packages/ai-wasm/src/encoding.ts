// Rules, views and moves as the module holds them.

import {
  ARMS,
  parseAction,
  RULE_RANGES,
  tilesOf,
  type Action,
  type Table,
  type Tile,
  type View,
} from '@boneyard/engine';
import type { CoreExports } from './module.ts';

const CODES = { defer: 253, draw: 254, pass: 255 };

/** The smaller sets are the start of the largest, so a tile has one index in all of them. */
export function encodeTile(tile: Tile): number {
  return tilesOf('double-nine').indexOf(tile);
}

export function encodeAction(action: Action): number {
  if (action.kind === 'open') return encodeTile(action.tile);
  if (action.kind === 'play') return encodeTile(action.tile) | (ARMS.indexOf(action.arm) << 6);
  return CODES[action.kind];
}

/** The fields of `Rules` in `assembly/rules.ts`, in order. */
export function encodeRules({ rules, sides }: Table, target: number): number[] {
  const choices = (['count', 'lead', 'lock', 'award', 'finish'] as const).map((name) =>
    RULE_RANGES[name].values.findIndex((value) => value === rules[name]),
  );
  return [
    target,
    tilesOf(rules.set).length,
    rules.seats,
    sides,
    rules.tiles,
    Number(rules.draw),
    Number(rules.spinner),
    ...choices,
    rules.entry,
    rules.outBothEnds,
    rules.outDouble,
    rules.outDoubleBothEnds,
    rules.outBlank,
    rules.allPass,
    rules.openingPass,
  ];
}

export function writeRules(core: CoreExports, table: Table, target: number): void {
  new Int32Array(core.memory.buffer, core.RULES.value).set(encodeRules(table, target));
  core.adoptRules();
}

export function writeScores(core: CoreExports, scores: readonly number[]): void {
  new Uint16Array(core.memory.buffer, core.SCORES.value, 4).fill(0).set(scores);
}

export function writeView(core: CoreExports, view: View): void {
  const moves = view.actions.map((text) => encodeAction(parseAction(text)));
  const tiles = view.tiles.reduce((bits, tile) => bits | (1n << BigInt(encodeTile(tile))), 0n);
  new Uint8Array(core.memory.buffer, core.ACTIONS.value).set(moves);
  new BigUint64Array(core.memory.buffer, core.TILES.value, 1).fill(tiles);
  writeScores(core, view.scores);
  // Once the hand is open, a view no longer shows whether its opener could have deferred.
  const mayDefer = moves.length > 0 || view.legal.includes('defer');
  core.setView(view.seat, view.opener, view.forced, mayDefer, view.extra ?? 0, moves.length);
}
