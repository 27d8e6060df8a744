import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FOLDER = new URL('../../ai-wasm/builds/', import.meta.url);

/** The computer players of every release, byte for byte. The audit fetches those that a record names. */
export const earlierBuilds: Plugin = {
  name: 'earlier-builds',
  generateBundle() {
    for (const name of readdirSync(FOLDER).filter((each) => !each.startsWith('.'))) {
      this.emitFile({
        type: 'asset',
        fileName: `builds/${name}`,
        source: readFileSync(new URL(name, FOLDER)),
      });
    }
  },
};
