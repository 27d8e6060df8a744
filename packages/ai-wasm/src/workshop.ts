// The inside of the module, for the trainer, the benchmarks and the tests. The game never loads it.

import { Core } from './core.ts';
import { instantiate, type Constant, type CoreExports } from './module.ts';

export { seedFrom, setTable, type CoreExports } from './module.ts';
export { formatNet, loadNet, type Equity } from './net-file.ts';
export { NETS, type Net } from './nets.ts';

/** What `assembly/workshop.ts` exports. */
export interface Workshop extends CoreExports {
  readonly LEARNER: Constant;
  readonly LEARNER_BYTES: Constant;
  resetLearner(): void;
  quantise(net: number): void;
  practise(hands: number): void;
  study(rate: number): number;
  spar(deals: number): number;
  playMatches(): void;
  surprise(): number;
}

export function loadWorkshop(): Promise<Workshop> {
  return instantiate(new URL('../wasm/workshop.wasm', import.meta.url));
}
export { Core, loadCore } from './core.ts';

/** The core built from the same source without SIMD, as a baseline. */
export async function loadScalarCore(): Promise<Core> {
  return new Core(await instantiate(new URL('../wasm/scalar.wasm', import.meta.url)));
}
