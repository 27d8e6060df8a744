// Rules, views and moves as the module holds them.

import type { Earlier, Input, Setup } from './input.ts';
import type { CoreExports } from './module.ts';
import { highEnd, lowEnd } from './tile.ts';

const CODES: Partial<Record<string, number>> = { defer: 253, draw: 254, pass: 255 };
const ARMS = ['left', 'right', 'top', 'bottom'];

/** The smaller sets are the start of the largest, so a tile has one index in all of them. */
export function encodeTile(tile: string): number {
  return (highEnd(tile) * (highEnd(tile) + 1)) / 2 + lowEnd(tile);
}

export function encodeAction(action: string): number {
  const [tile, arm = 'left'] = action.split(' ');
  return CODES[action] ?? encodeTile(tile!) | (ARMS.indexOf(arm) << 6);
}

/** The fields of `Rules` in `assembly/rules.ts`, and the members of its enums, in order. */
export function encodeRules(setup: Setup): number[] {
  return [
    setup.target,
    setup.setSize,
    setup.seats,
    setup.sides,
    setup.tiles,
    Number(setup.draw),
    Number(setup.spinner),
    ['none', 'fives', 'fives-and-threes'].indexOf(setup.count),
    ['winner', 'winning-side', 'heaviest', 'rotate'].indexOf(setup.lead),
    ['side', 'seat', 'locker', 'nobody'].indexOf(setup.lock),
    ['others', 'difference', 'all', 'point'].indexOf(setup.award),
    ['reach', 'exact', 'love'].indexOf(setup.finish),
    setup.entry,
    setup.outBothEnds,
    setup.outDouble,
    setup.outDoubleBothEnds,
    setup.outBlank,
    setup.allPass,
    setup.openingPass,
  ];
}

export function writeRules(core: CoreExports, setup: Setup): void {
  new Int32Array(core.memory.buffer, core.RULES.value).set(encodeRules(setup));
  core.adoptRules();
}

export function writeScores(core: CoreExports, scores: readonly number[]): void {
  new Uint16Array(core.memory.buffer, core.SCORES.value, 4).fill(0).set(scores);
}

/** Sets a finished hand as the seat's view, with the order that it was really dealt from. */
export function writeEarlier(core: CoreExports, seat: number, hand: Earlier): void {
  const order = [...hand.dealt.flat(), ...hand.drawn];
  new Uint8Array(core.memory.buffer, core.ORDER.value).set(order.map(encodeTile));
  new Uint8Array(core.memory.buffer, core.ACTIONS.value).set(hand.actions.map(encodeAction));
  writeScores(core, hand.scores);
  core.setView(seat, hand.opener, hand.forced, true, 0, hand.actions.length);
}

export function writeView(core: CoreExports, input: Input): void {
  const moves = input.actions.map(encodeAction);
  const tiles = input.tiles.reduce((bits, tile) => bits | (1n << BigInt(encodeTile(tile))), 0n);
  new Uint8Array(core.memory.buffer, core.ACTIONS.value).set(moves);
  new BigUint64Array(core.memory.buffer, core.TILES.value, 1).fill(tiles);
  writeScores(core, input.scores);
  // Once the hand is open, a view no longer shows whether its opener could have deferred.
  const mayDefer = moves.length > 0 || input.options.some(({ action }) => action === 'defer');
  core.setView(input.seat, input.opener, input.forced, mayDefer, input.extra, moves.length);
}
