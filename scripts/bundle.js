// Gathers the built packages into dist/, which is all that an installed copy needs.

import { cpSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    boneyard: 'packages/server/dist/main.js',
    think: 'packages/server/dist/think.js',
    // Tinypool starts its threads from this path, beside the file that holds it.
    'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
    'boneyard-verify': 'packages/verify-cli/dist/main.js',
    'boneyard-arena': 'packages/arena/dist/main.js',
    worker: 'packages/arena/dist/worker.js',
  },
  outdir: 'dist/bin',
  bundle: true,
  platform: 'node',
  format: 'esm',
  // A native library cannot be bundled, so it is the one dependency. Only rooms need it.
  external: ['libsql'],
  // The CommonJS dependencies call require for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
});

// The loader looks for these one folder above its own file, as in its package.
cpSync('packages/ai-wasm/wasm', 'dist/wasm', { recursive: true });
cpSync('packages/ai-wasm/nets', 'dist/nets', { recursive: true });
cpSync('packages/ai-wasm/builds', 'dist/builds', {
  recursive: true,
  filter: (path) => !basename(path).startsWith('.'),
});
cpSync('packages/web/dist', 'dist/web', { recursive: true });
