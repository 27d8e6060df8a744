import { parseTile } from '../action.ts';
import { InputError } from '../errors.ts';
import { quote } from '../reasons.ts';
import type { Tile } from '../tile.ts';

export type TrainName = `seat-${number}` | 'mexican';

export type TrainPlay = { kind: 'play'; tile: Tile; arm: TrainName };
export type TrainAction = TrainPlay | { kind: 'draw' } | { kind: 'pass' } | { kind: 'stop' };

const PATTERN = /^(?:draw|pass|stop|(\d\d?\s*-\s*\d\d?)\s+(seat-[0-7]|mexican))$/;

export const trainOf = (seat: number): TrainName => `seat-${seat}`;

/** Reads an action in any letter case, with either end of its tile first. */
export function parseTrainAction(text: string): TrainAction {
  const [word, tile, arm] = PATTERN.exec(text.trim().toLowerCase()) ?? [];
  if (tile) return { kind: 'play', tile: parseTile(tile), arm: arm as TrainName };
  if (word === 'draw' || word === 'pass' || word === 'stop') return { kind: word };
  throw new InputError(
    `${quote(text)} is not an action: write "12-5 seat-2", "9-9 mexican", "draw", "pass" or "stop"`,
  );
}
