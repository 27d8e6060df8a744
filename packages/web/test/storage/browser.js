// A browser profile in Node. Each tab runs its own copy of the storage code over the shared disk.

import { createRequire } from 'node:module';
import { setImmediate as tick } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chooseAction } from '@boneyard/ai-wasm';
import * as levels from '@boneyard/ai-wasm/levels';
import * as engine from '@boneyard/engine';
import { buildSync } from 'esbuild';
import * as valibot from 'valibot';
import { Disk } from './database.js';

const require = createRequire(import.meta.url);

const [{ text: CODE }] = buildSync({
  entryPoints: [fileURLToPath(new URL('tab-code.js', import.meta.url))],
  bundle: true,
  write: false,
  format: 'cjs',
  external: [
    '@boneyard/engine',
    '@boneyard/ai-wasm/levels',
    'valibot',
    'react',
    '*/worker/index.ts',
    '@xstate/store-react',
  ],
}).outputFiles;

const chains = new Map();

/** Every tab deals every match again after each change, at a thousand hashes a time. */
function chainFrom(secret) {
  if (!chains.has(secret)) chains.set(secret, engine.chainFrom(secret));
  return chains.get(secret);
}

const CHROME = { userAgent: 'Chrome/140', vendor: 'Google Inc.' };
const compiled = new Map();

function run(globals, modules) {
  const names = Object.keys(globals).join();
  if (!compiled.has(names)) compiled.set(names, new Function('module', 'require', names, CODE));
  const module = {};
  const load = (name) =>
    modules[name.endsWith('worker/index.ts') ? 'worker' : name] ?? require(name);
  compiled.get(names)(module, load, ...Object.values(globals));
  return module.exports;
}

export class Browser {
  disk = new Disk();
  /** Local storage, and whatever a tab of this release has tried to write there. */
  items = {};
  writes = [];
  #tabs = new Set();
  #secrets = 0;
  #seed;

  constructor({ seed = 0, items = {} } = {}) {
    this.#seed = seed;
    Object.assign(this.items, items);
  }

  freshSecret = () => engine.hash(`${this.#seed} ${this.#secrets++}`);

  #tell(type, event, sender) {
    for (const tab of this.#tabs) {
      if (tab !== sender) setImmediate(() => tab.isClosed || tab.listeners[type]?.(event));
    }
  }

  #globalsFor(tab, { navigator = CHROME, isInstalled = false, isBlocked = false }) {
    const addEventListener = (type, listener) => (tab.listeners[type] = listener);
    const postMessage = (data) => this.#tell('message', { data }, tab);
    const methods = {
      setItem: (key) => this.writes.push(key),
      removeItem: (key) => delete this.items[key],
    };
    const refuse = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
    return {
      indexedDB: isBlocked ? { open: refuse } : this.disk.factoryFor(tab),
      localStorage: Object.setPrototypeOf(this.items, methods),
      BroadcastChannel: function () {
        return { addEventListener, postMessage };
      },
      addEventListener,
      setTimeout: (task, delay) => (delay ? tab.timers.add(task) && task : setImmediate(task)),
      clearTimeout: (task) => tab.timers.delete(task),
      document: { visibilityState: 'visible' },
      matchMedia: () => ({ matches: isInstalled }),
      navigator,
    };
  }

  async openTab(options = {}) {
    const tab = { isClosed: false, listeners: {}, timers: new Set() };
    const page = run(this.#globalsFor(tab, options), {
      '@boneyard/engine': { ...engine, chainFrom, freshSecret: this.freshSecret },
      '@boneyard/ai-wasm/levels': levels,
      valibot,
      worker: { askComputer: (_, view) => chooseAction('easy', view) },
    });
    const close = () => {
      tab.isClosed = true;
      this.#tabs.delete(tab);
      this.disk.abortWorkOf(tab);
    };
    this.#tabs.add(tab);
    await page.openStorage();
    await this.idle();
    const asksBeforeClosing = () => {
      const event = new Event('beforeunload', { cancelable: true });
      tab.listeners.beforeunload(event);
      return event.defaultPrevented;
    };
    return { ...page, close, asksBeforeClosing };
  }

  /** Until every tab has heard every message, and no transaction is left. */
  async idle() {
    for (let quiet = 0; quiet < 3; quiet = this.disk.busy.size > 0 ? 0 : quiet + 1) await tick();
  }

  /** Lets each tab's timers run out once. */
  async wait() {
    for (const tab of this.#tabs) {
      const due = [...tab.timers];
      tab.timers.clear();
      for (const task of due) task();
    }
    await this.idle();
  }

  /** The values in a store. */
  async values(store) {
    return Object.values(await this.disk.read(store)).map(({ value }) => value);
  }
}
