// The computers think in worker threads. Each level has its own, so that none waits behind Hard.

import { availableParallelism } from 'node:os';
import { findBuild, LEVELS } from '@boneyard/ai-wasm';
import type { Computer } from '@boneyard/dealer';
import type { Setup } from '@boneyard/dealer/room';
import { tableOf, type AnyView } from '@boneyard/engine';
import { Tinypool } from 'tinypool';
import type { Log } from './log.ts';
import type { Timer } from './metrics.ts';

export interface Computers {
  /** Whether this release has the build. Another in its place would raise every browser's alarm. */
  has(computer: Computer): boolean;
  choose(computer: Computer, view: AnyView): Promise<string>;
  /** Whether a match under these rules can end. Trial matches decide that for unusual ones. */
  canEnd(setup: Setup): Promise<boolean>;
  stop(): Promise<void>;
}

const TRIALS_KEPT = 1000;

const nameOf = ({ bot, build }: Computer): string => `${bot}@${build}`;

function startPool(maxThreads: number): Tinypool {
  return new Tinypool({
    filename: new URL('think.js', import.meta.url).href,
    minThreads: 0,
    maxThreads,
    idleTimeout: 60_000,
  });
}

export function startComputers(log: Log, timer?: Timer): Computers {
  const pools = new Map<string, Tinypool>(
    LEVELS.map((level) => [level, startPool(availableParallelism())]),
  );
  const trials = startPool(1);
  const tried = new Map<string, Promise<boolean>>();
  const reported = new Set<string>();
  return {
    has(computer) {
      const build = nameOf(computer);
      if (findBuild(build)) return true;
      if (!reported.has(build)) {
        log.warn({ build }, 'this release lacks a build, and leaves its turns to a newer server');
      }
      reported.add(build);
      return false;
    },
    async choose(computer, view) {
      if (view.legal.length === 1) return view.legal[0]!;
      const stop = timer?.startTimer({ level: computer.bot });
      return pools
        .get(computer.bot)!
        .run({ name: nameOf(computer), view })
        .finally(stop);
    },
    async canEnd(setup) {
      const { table, house = {}, target = 0 } = setup;
      // Most rooms need no thread for it.
      if (Object.keys(house).length === 0 && target <= tableOf(setup).target) return true;
      const rules = JSON.stringify([table, house, target]);
      if (tried.size >= TRIALS_KEPT) tried.clear();
      if (!tried.has(rules)) tried.set(rules, trials.run(setup, { name: 'tryRules' }));
      return tried.get(rules)!;
    },
    async stop() {
      await Promise.all([...pools.values(), trials].map((pool) => pool.destroy()));
    },
  };
}
