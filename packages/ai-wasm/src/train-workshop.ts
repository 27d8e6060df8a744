// The inside of the trains' module, for the trainer and the tests. The game never loads it.

import { readFile } from 'node:fs/promises';
import { deflateRawSync } from 'node:zlib';
import { checksumOf } from './assets.ts';
import { WEIGHT_STEP, weightsOf, type CoreExports } from './mexican-train/players/core.ts';

export { rulesOf } from './mexican-train/input.ts';
export { seedFrom, setRules } from './mexican-train/players/core.ts';

/** What `assembly/mexican-train/workshop.ts` exports for the trainer. */
export interface Workshop extends CoreExports {
  resetNet(): void;
  practise(hands: number, tiles: number, rate: number): void;
}

export async function loadWorkshop(): Promise<Workshop> {
  const bytes = await readFile(new URL('../wasm/workshop-mexican-train.wasm', import.meta.url));
  return (await WebAssembly.instantiate(bytes)).instance.exports as unknown as Workshop;
}

export function formatNets(core: CoreExports): Uint8Array {
  const steps = Int16Array.from(weightsOf(core), (weight) => Math.round(weight / WEIGHT_STEP));
  const body = deflateRawSync(steps, { level: 9 });
  return Buffer.concat([body, checksumOf(body)]);
}
