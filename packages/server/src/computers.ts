// The computers think in worker threads, so that no room waits on another's search.

import { availableParallelism } from 'node:os';
import { BUILDS, findBuild, type Level } from '@boneyard/ai-wasm';
import type { Computer } from '@boneyard/dealer';
import type { View } from '@boneyard/engine';
import { Tinypool } from 'tinypool';

export interface Choice extends Computer {
  readonly action: string;
}

export interface Computers {
  choose(computer: Computer, view: View): Promise<Choice>;
  stop(): Promise<void>;
}

export function startComputers(): Computers {
  const pool = new Tinypool({
    filename: new URL('think.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: availableParallelism(),
    idleTimeout: 60_000,
  });
  return {
    async choose({ bot, build: seated }, view) {
      // A match outlives an upgrade with the build that it began with, if this release has it.
      const build = findBuild(`${bot}@${seated}`) ? seated : BUILDS[bot as Level];
      const action: string =
        view.legal.length === 1 ? view.legal[0] : await pool.run({ name: `${bot}@${build}`, view });
      return { bot, build, action };
    },
    stop: () => pool.destroy(),
  };
}
