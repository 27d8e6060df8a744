// The inside of the module, for the trainer, the benchmarks and the tests. The game never loads it.

import { readFile } from 'node:fs/promises';
import type { Table, View } from '@boneyard/engine';
import { CHECKSUM_BYTES, checksumOf, CURRENT_FILES, inflateNet, instantiate } from './assets.ts';
import { inputOf, setupOf } from './input.ts';
import { Core, loadCore } from './players/core.ts';
import { writeRules } from './players/encoding.ts';
import type { NetName } from './players/input.ts';
import type { Constant, CoreExports } from './players/module.ts';
import { installNet, type Equity } from './players/net-file.ts';
import { netFor } from './players/nets.ts';
import { netMerits } from './players/search.ts';

export { FIRST_TABLES } from './builds/first-release.ts';
export { themeOf } from './coach/facts.ts';
export { factFor } from './coach/finders.ts';
export { formatNet } from './net-writer.ts';
export { seedFrom } from './players/module.ts';
export { formatRow, parseRow, type Puzzle } from './puzzles/row.ts';
export { setupOf, type Core, type Equity, type NetName };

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

export const netAt = (table: Table): NetName => netFor(setupOf(table));
/** What the net alone thinks of each legal play, in steps of about a point. */
export const netMeritsOf = (view: View): Promise<number[] | undefined> =>
  netMerits(inputOf(view), CURRENT_FILES);
export const coreAt = (table: Table): Promise<Core> => loadCore(setupOf(table), CURRENT_FILES);

async function loadModule<T extends CoreExports>(name: string): Promise<T> {
  return instantiate(await readFile(new URL(`../wasm/${name}.wasm`, import.meta.url)));
}

export function loadWorkshop({ rules }: Table): Promise<Workshop> {
  return loadModule(rules.set === 'double-nine' ? 'workshop-nine' : 'workshop');
}

/** Puts the net of a file into a slot of the module, and returns its equity. */
export function loadNet(core: CoreExports, slot: number, file: Uint8Array): Equity {
  const checksum = checksumOf(file.subarray(0, -CHECKSUM_BYTES));
  if (Buffer.compare(checksum, file.subarray(-CHECKSUM_BYTES)))
    throw new Error('the net is damaged');
  const equity = installNet(core, slot, inflateNet(file));
  if (!equity) throw new Error('the net was trained for another shape');
  return equity;
}

/** Sets the rules of whole matches, which a search of one hand does without. */
export function setMatchRules(workshop: Workshop, table: Table): void {
  const { first, carry, firstHands } = table.rules;
  writeRules(workshop, setupOf(table));
  new Int32Array(workshop.memory.buffer, workshop.FIRST_HANDS.value, 4).fill(0).set(firstHands);
  workshop.setMatchRules(first === 'lot', carry !== 'none');
}

/** The double-six core built from the same source without SIMD, as a baseline. */
export async function loadScalarCore(): Promise<Core> {
  return new Core(await loadModule('scalar'), CURRENT_FILES);
}
