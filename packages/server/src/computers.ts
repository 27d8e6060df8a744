// The computers think in worker threads. Each level has its own, so that none waits behind Hard.

import { availableParallelism } from 'node:os';
import { findBuild, LEVELS } from '@boneyard/ai-wasm';
import type { Computer } from '@boneyard/dealer';
import type { View } from '@boneyard/engine';
import { Tinypool } from 'tinypool';
import type { Log } from './log.ts';

export interface Computers {
  /** Whether this release has the build. Another in its place would raise every browser's alarm. */
  has(computer: Computer): boolean;
  choose(computer: Computer, view: View): Promise<string>;
  stop(): Promise<void>;
}

const nameOf = ({ bot, build }: Computer): string => `${bot}@${build}`;

function startPool(): Tinypool {
  return new Tinypool({
    filename: new URL('think.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: availableParallelism(),
    idleTimeout: 60_000,
  });
}

export function startComputers(log: Log): Computers {
  const pools = new Map<string, Tinypool>(LEVELS.map((level) => [level, startPool()]));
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
      return pools.get(computer.bot)!.run({ name: nameOf(computer), view });
    },
    async stop() {
      await Promise.all(Array.from(pools.values(), (pool) => pool.destroy()));
    },
  };
}
