// Writes the format of `players/net-file.ts`, for the trainer.

import { constants, deflateRawSync } from 'node:zlib';
import { checksumOf } from './assets.ts';
import type { CoreExports } from './players/module.ts';
import { layersOf, type Equity } from './players/net-file.ts';

/** Finer weights play no better, and make a larger file. */
const FINEST_STEP = 4;

function packRow(row: Int16Array): number[] {
  const largest = Math.max(...row.map(Math.abs));
  if (largest === 0) return [0];
  const step = Math.max(Math.ceil(largest / 127), FINEST_STEP);
  // Halves go to the even side, or every odd weight would grow.
  const rounded = (value: number): number =>
    Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
  return [step, ...row.map((weight) => rounded(weight / step))];
}

export function formatNet(core: CoreExports, slot: number, equity: Equity): Uint8Array {
  const { rows, later } = layersOf(core, slot);
  const tail = new Uint8Array(new Float32Array(equity).buffer);
  const bytes = Uint8Array.from([...rows.flatMap(packRow), ...later, ...tail]);
  // Weights repeat only by chance. This strategy passes over short repeats, and saves 6%.
  const body = deflateRawSync(bytes, { level: 9, strategy: constants.Z_FILTERED });
  return Uint8Array.from([...body, ...checksumOf(body)]);
}
