import { encodeRules, writeRules } from './encoding.ts';
import type { Files, NetName, Setup } from './input.ts';
import type { CoreExports } from './module.ts';
import { installNet, type Equity } from './net-file.ts';
import { isDoubleNine, netFor } from './nets.ts';

/** An instance of the module, which fetches each net the first time that a table needs it. */
export class Core {
  readonly exports: CoreExports;
  readonly #files: Files;
  readonly #nets = new Map<NetName, { slot: number; equity: Equity }>();
  /** The rules that the module is set to. Setting them takes a few milliseconds. */
  #inForce = '';

  constructor(exports: CoreExports, files: Files) {
    this.exports = exports;
    this.#files = files;
  }

  /** Runs `task` on the module set to these rules. Nothing else can run between the two. */
  async at<T>(setup: Setup, task: (core: CoreExports) => T): Promise<T> {
    const name = netFor(setup);
    if (!this.#nets.has(name)) this.#install(name, await this.#files.net(name));
    const { slot, equity } = this.#nets.get(name)!;
    const wanted = String(encodeRules(setup));
    if (this.#inForce !== wanted) {
      writeRules(this.exports, setup);
      this.exports.setEquity(...equity);
      this.#inForce = wanted;
    }
    this.exports.selectNet(slot);
    return task(this.exports);
  }

  #install(name: NetName, bytes: Uint8Array): void {
    // Two calls may have fetched it at once.
    if (this.#nets.has(name)) return;
    const slot = this.#nets.size;
    this.#nets.set(name, { slot, equity: installNet(this.exports, slot, bytes)! });
  }
}

/** By their files, since two builds may have the same code and other nets. */
const loaded = new WeakMap<Files, { core?: Core; nine?: Core }>();

/** The module that this thread plays a set with. A load that fails is tried again at the next call. */
export async function loadCore(setup: Setup, files: Files): Promise<Core> {
  const name = isDoubleNine(setup) ? 'nine' : 'core';
  const cores = loaded.get(files) ?? {};
  loaded.set(files, cores);
  return (cores[name] ??= new Core(await files.module(name), files));
}
