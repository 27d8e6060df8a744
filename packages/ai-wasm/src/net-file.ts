// A net on disk. For each feature: a step, and unless that is 0, a row of signed bytes to multiply
// by it. Then the later layers as they lie in memory. Then three floats of equity for each table.

import type { CoreExports } from './module.ts';

/** The steepness, offset and worth of the lead in `assembly/equity.ts`. */
export type Equity = readonly [number, number, number];

const EQUITY_BYTES = 12;

function layersOf(core: CoreExports, slot: number): { rows: Int16Array[]; later: Uint8Array } {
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

export function formatNet(
  core: CoreExports,
  slot: number,
  equities: readonly Equity[],
): Uint8Array {
  const { rows, later } = layersOf(core, slot);
  const packed = rows.flatMap((row) => {
    const step = Math.ceil(Math.max(...row.map(Math.abs)) / 127);
    return step === 0 ? [0] : [step, ...row.map((weight) => Math.round(weight / step))];
  });
  const tail = new Uint8Array(new Float32Array(equities.flat()).buffer);
  return Uint8Array.from([...packed, ...later, ...tail]);
}

/** Unpacks a net into a slot of the module, and returns the equity of each of its tables. */
export function loadNet(
  core: CoreExports,
  slot: number,
  file: Uint8Array,
  tables: number,
): Equity[] {
  const { rows, later } = layersOf(core, slot);
  const signed = new Int8Array(file.buffer, file.byteOffset, file.length);
  let at = 0;
  for (const row of rows) {
    const step = file[at++]!;
    for (let unit = 0; unit < row.length; unit++) row[unit] = step && step * signed[at++]!;
  }
  if (file.length !== at + later.length + tables * EQUITY_BYTES) {
    throw new Error('a net is damaged, or was trained for another shape');
  }
  later.set(file.subarray(at, at + later.length));
  const floats = new Float32Array(Uint8Array.from(file.subarray(at + later.length)).buffer);
  return Array.from({ length: tables }, (_, table) => [
    floats[3 * table]!,
    floats[3 * table + 1]!,
    floats[3 * table + 2]!,
  ]);
}
