import { TABLE_IDS, type Table } from '@boneyard/engine';
import { readAsset } from '#read-asset';

export interface Constant {
  readonly value: number;
}

/** What `assembly/core.ts` exports. */
export interface CoreExports {
  readonly memory: WebAssembly.Memory;
  readonly FEATURES: Constant;
  readonly NET_BYTES: Constant;
  readonly WIDE: Constant;
  netAt(slot: number): number;
  selectNet(slot: number): void;
  setTable(...settings: (number | boolean)[]): void;
  setEquity(steepness: number, offset: number, leadWorth: number): void;
  seedRandom(high: number, low: number): void;

  readonly ACTIONS: Constant;
  readonly SCORES: Constant;
  readonly CANDIDATES: Constant;
  setView(seat: number, opener: number, forced: boolean, tiles: number, actions: number): void;
  search(): number;
  takeSecondLook(best: number): void;
  candidateFor(move: number): number;
  chanceBeforeDeal(leader: number, side: number): number;
  playRandomHands(hands: number, evaluating: boolean): number;
}

export async function instantiate<T extends CoreExports>(url: URL): Promise<T> {
  const { instance } = await WebAssembly.instantiate(await readAsset(url));
  return instance.exports as unknown as T;
}

export function setTable(core: CoreExports, table: Table, target: number): void {
  core.setTable(
    TABLE_IDS.indexOf(table.id),
    table.seats,
    table.sides,
    table.handSize,
    table.draws,
    table.countsFives,
    table.hasSpinner,
    table.winnerOpens,
    table.lockPaysDifference,
    target,
  );
}

/** Seeds the module's randomness from the first 64 bits of a hash in hex. */
export function seedFrom(core: CoreExports, hex: string): void {
  core.seedRandom(Number.parseInt(hex.slice(0, 8), 16), Number.parseInt(hex.slice(8, 16), 16));
}
