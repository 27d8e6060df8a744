// A net, once inflated. For each feature: a step, and unless that is 0, a row of signed bytes to
// multiply by it. Then the later layers as they lie in memory. Then the three floats of its equity.

import type { CoreExports } from './module.ts';

/** The steepness, offset and worth of the lead in `assembly/equity/race.ts`. */
export type Equity = readonly [number, number, number];

const EQUITY_BYTES = 12;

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

/** Puts a net into a slot of the module, and returns its equity, or nothing if its shape is wrong. */
export function installNet(core: CoreExports, slot: number, bytes: Uint8Array): Equity | undefined {
  const { rows, later } = layersOf(core, slot);
  const signed = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  for (const row of rows) {
    const step = bytes[at++]!;
    for (let unit = 0; unit < row.length; unit++) row[unit] = step && step * signed[at++]!;
  }
  if (at + later.length + EQUITY_BYTES !== bytes.length) return undefined;
  later.set(bytes.subarray(at, at + later.length));
  const [steepness, offset, leadWorth] = new Float32Array(bytes.slice(-EQUITY_BYTES).buffer);
  return [steepness!, offset!, leadWorth!];
}
