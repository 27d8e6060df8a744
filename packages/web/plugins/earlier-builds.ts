import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FOLDER = new URL('../../ai-wasm/builds/', import.meta.url);

/** What the players of earlier releases need, byte for byte. The audit fetches those that a record names. */
export const earlierBuilds: Plugin = {
  name: 'earlier-builds',
  generateBundle() {
    for (const name of readdirSync(FOLDER)) {
      this.emitFile({
        type: 'asset',
        fileName: `builds/${name}`,
        source: readFileSync(new URL(name, FOLDER)),
      });
    }
  },
};
