import { readAsset } from '#read-asset';
import { TABLES, type TableId } from '@boneyard/engine';
import { instantiate, setTable, type CoreExports } from './module.ts';
import { loadNet, type Equity } from './net-file.ts';
import { NETS } from './nets.ts';

/** An instance of the module, which fetches each net the first time that a table needs it. */
export class Core {
  readonly exports: CoreExports;
  readonly #files = new Map<number, Equity[]>();

  constructor(exports: CoreExports) {
    this.exports = exports;
  }

  /** Runs `task` on the module set to a table. Nothing else can run between the two. */
  async at<T>(table: TableId, target: number, task: (core: CoreExports) => T): Promise<T> {
    const slot = NETS.findIndex((net) => net.tables.includes(table));
    const { url, tables } = NETS[slot]!;
    if (!this.#files.has(slot)) {
      this.#files.set(slot, loadNet(this.exports, slot, await readAsset(url), tables.length));
    }
    setTable(this.exports, TABLES[table], target);
    this.exports.selectNet(slot);
    this.exports.setEquity(...this.#files.get(slot)![tables.indexOf(table)]!);
    return task(this.exports);
  }
}

let shared: Core | undefined;

/** The module that this thread plays with. A load that fails is tried again at the next call. */
export async function loadCore(): Promise<Core> {
  shared ??= new Core(await instantiate(new URL('../wasm/core.wasm', import.meta.url)));
  return shared;
}
