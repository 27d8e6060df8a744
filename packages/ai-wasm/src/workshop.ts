// The inside of the module, for the trainer, the benchmarks and the tests. The game never loads it.

import type { Rules, Table } from '@boneyard/engine';
import { Core } from './core.ts';
import { writeRules } from './encoding.ts';
import { instantiate, type Constant, type CoreExports } from './module.ts';

export { Core, loadCore } from './core.ts';
export { seedFrom } from './module.ts';
export { loadNet, type Equity } from './net-file.ts';
export { formatNet } from './net-writer.ts';
export { netFor, NETS, type NetName } from './nets.ts';

/** What `assembly/workshop.ts` exports. */
export interface Workshop extends CoreExports {
  readonly LEARNER: Constant;
  readonly LEARNER_BYTES: Constant;
  readonly FIRST_HANDS: Constant;
  readonly STANDINGS: Constant;
  readonly STANDINGS_BYTES: Constant;
  setMatchRules(opensByLot: boolean, carriesTies: boolean): void;
  resetLearner(): void;
  quantise(net: number): void;
  dequantise(net: number): void;
  practise(hands: number, lambda: number): void;
  study(rate: number): void;
  spar(matches: number): number;
  collectStandings(): void;
  logLoss(): number;
}

export function loadWorkshop({ set }: Rules): Promise<Workshop> {
  const name = set === 'double-nine' ? 'workshop-nine' : 'workshop';
  return instantiate(new URL(`../wasm/${name}.wasm`, import.meta.url));
}

/** Sets the rules of whole matches, which a search of one hand does without. */
export function setMatchRules(workshop: Workshop, table: Table): void {
  const { first, carry, firstHands } = table.rules;
  writeRules(workshop, table, table.target);
  new Int32Array(workshop.memory.buffer, workshop.FIRST_HANDS.value, 4).fill(0).set(firstHands);
  workshop.setMatchRules(first === 'lot', carry !== 'none');
}

/** The double-six core built from the same source without SIMD, as a baseline. */
export async function loadScalarCore(): Promise<Core> {
  return new Core(await instantiate(new URL('../wasm/scalar.wasm', import.meta.url)));
}
