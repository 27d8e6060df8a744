import type { Rules, Table } from '@boneyard/engine';
import { loadAsset } from './assets.ts';
import { encodeRules, writeRules } from './encoding.ts';
import { instantiate, type CoreExports } from './module.ts';
import { loadNet, type Equity } from './net-file.ts';
import { netFor, NETS, type NetName } from './nets.ts';

/** An instance of the module, which fetches each net the first time that a table needs it. */
export class Core {
  readonly exports: CoreExports;
  readonly #nets = new Map<NetName, { slot: number; equity: Equity }>();
  /** The rules that the module is set to. Setting them takes a few milliseconds. */
  #inForce = '';

  constructor(exports: CoreExports) {
    this.exports = exports;
  }

  /** Runs `task` on the module set to a table. Nothing else can run between the two. */
  async at<T>(table: Table, target: number, task: (core: CoreExports) => T): Promise<T> {
    const name = netFor(table.rules);
    if (!this.#nets.has(name)) await loadAsset(NETS[name], (file) => this.#install(name, file));
    const { slot, equity } = this.#nets.get(name)!;
    const wanted = String(encodeRules(table, target));
    if (this.#inForce !== wanted) {
      writeRules(this.exports, table, target);
      this.exports.setEquity(...equity);
      this.#inForce = wanted;
    }
    this.exports.selectNet(slot);
    return task(this.exports);
  }

  #install(name: NetName, file: Uint8Array): void {
    // Two calls may have fetched it at once.
    if (this.#nets.has(name)) return;
    const slot = this.#nets.size;
    this.#nets.set(name, { slot, equity: loadNet(this.exports, slot, file) });
  }
}

const MODULES = {
  six: new URL('../wasm/core.wasm', import.meta.url),
  nine: new URL('../wasm/nine.wasm', import.meta.url),
};
const loaded = new Map<URL, Core>();

/** The module that this thread plays a set with. A load that fails is tried again at the next call. */
export async function loadCore({ set }: Rules): Promise<Core> {
  const url = set === 'double-nine' ? MODULES.nine : MODULES.six;
  if (!loaded.has(url)) loaded.set(url, new Core(await instantiate(url)));
  return loaded.get(url)!;
}
