import { InputError } from './errors.ts';
import { quote } from './reasons.ts';
import { tileOf, type Pip, type Tile } from './tile.ts';

export const ARMS = ['left', 'right', 'top', 'bottom'] as const;
export type Arm = (typeof ARMS)[number];

/** An action that lays a tile. */
export type Play = { kind: 'open'; tile: Tile } | { kind: 'play'; tile: Tile; arm: Arm };
export type Action = Play | { kind: 'draw' } | { kind: 'pass' } | { kind: 'defer' };
/** What any game's actions look like. */
type Shape = Action | { kind: 'play'; tile: Tile; arm: string } | { kind: 'stop' };

const TILE_PATTERN = /^(1[0-2]|\d)\s*-\s*(1[0-2]|\d)$/;
const ACTION_PATTERN = /^(?:draw|pass|defer|(\d)\s*-\s*(\d)(?:\s+(left|right|top|bottom))?)$/;

export function isPlay<A extends Shape>(action: A): action is Extract<A, { tile: Tile }> {
  return action.kind === 'open' || action.kind === 'play';
}

/** Reads a tile with either end first. */
export function parseTile(text: string): Tile {
  const [, a, b] = TILE_PATTERN.exec(text.trim()) ?? [];
  if (!a) throw new InputError(`${quote(text)} is not a tile: write one like "6-4"`);
  return tileOf(Number(a) as Pip, Number(b) as Pip);
}

/** Reads an action in any letter case, with either end of its tile first. */
export function parseAction(text: string): Action {
  const [word, a, b, arm] = ACTION_PATTERN.exec(text.trim().toLowerCase()) ?? [];
  if (!word) {
    throw new InputError(
      `${quote(text)} is not an action: write "6-4", "4-2 right", "draw", "pass" or "defer"`,
    );
  }
  if (word === 'draw' || word === 'pass' || word === 'defer') return { kind: word };
  const tile = tileOf(Number(a) as Pip, Number(b) as Pip);
  return arm ? { kind: 'play', tile, arm: arm as Arm } : { kind: 'open', tile };
}

export function formatAction(action: Shape): string {
  if (action.kind === 'play') return `${action.tile} ${action.arm}`;
  return action.kind === 'open' ? action.tile : action.kind;
}
