// A net on disk, deflated. For each feature: a step, and unless that is 0, a row of signed bytes to
// multiply by it. Then the later layers as they lie in memory. Then the three floats of its equity.
// The start of its SHA-256 follows, as a damaged net would have an honest record called false.

import { sha256 } from '@noble/hashes/sha2.js';
import { inflateSync } from 'fflate';
import type { CoreExports } from './module.ts';

/** The steepness, offset and worth of the lead in `assembly/equity/race.ts`. */
export type Equity = readonly [number, number, number];

const EQUITY_BYTES = 12;
const CHECKSUM_BYTES = 8;

export const checksumOf = (bytes: Uint8Array): Uint8Array =>
  sha256(bytes).subarray(0, CHECKSUM_BYTES);

export function layersOf(
  core: CoreExports,
  slot: number,
): { rows: Int16Array[]; later: Uint8Array } {
  const { buffer } = core.memory;
  const start = core.netAt(slot);
  const width = core.WIDE.value;
  const rows = Array.from(
    { length: core.FEATURES.value },
    (_, feature) => new Int16Array(buffer, start + feature * width * 2, width),
  );
  const firstBytes = rows.length * width * 2;
  return {
    rows,
    later: new Uint8Array(buffer, start + firstBytes, core.NET_BYTES.value - firstBytes),
  };
}

/** Unpacks a net into a slot of the module, and returns its equity. */
export function loadNet(core: CoreExports, slot: number, file: Uint8Array): Equity {
  const { rows, later } = layersOf(core, slot);
  const body = file.subarray(0, -CHECKSUM_BYTES);
  if (checksumOf(body).some((byte, index) => byte !== file[body.length + index])) {
    throw new Error('the net is damaged');
  }
  const bytes = inflateSync(body);
  const signed = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const rowsEnd = bytes.length - later.length - EQUITY_BYTES;
  let at = 0;
  for (const [feature, row] of rows.entries()) {
    // A net of an earlier build ends before the clues, and training may go on from it.
    const step = feature >= core.CLUES.value && at === rowsEnd ? 0 : bytes[at++]!;
    for (let unit = 0; unit < row.length; unit++) row[unit] = step && step * signed[at++]!;
  }
  if (at !== rowsEnd) throw new Error('the net was trained for another shape');
  later.set(bytes.subarray(at, at + later.length));
  const [steepness, offset, leadWorth] = new Float32Array(bytes.slice(-EQUITY_BYTES).buffer);
  return [steepness!, offset!, leadWorth!];
}
