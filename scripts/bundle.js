// Gathers the built packages into dist/, which is all that an installed copy needs.

import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
cpSync('packages/web/dist', 'dist/web', { recursive: true });
for (const name of ['scalar', 'workshop', 'workshop-nine', 'workshop-mexican-train']) {
  cpSync(`packages/ai-wasm/wasm/${name}.wasm`, `dist/wasm/${name}.wasm`);
}

/** The site's copy of a net or a core. Vite adds a hash to its name. */
function inSite(/** @type {string} */ path) {
  const bytes = readFileSync(`packages/ai-wasm/${path}`);
  const name = readdirSync('dist/web/assets').find((each) =>
    bytes.equals(readFileSync(`dist/web/assets/${each}`)),
  );
  if (!name) throw new Error(`the site was built with another ${path}: build it again`);
  return `../web/assets/${name}`;
}

/** @type {import('esbuild').Plugin} The commands read the site's files, so each is shipped once. */
const filesOfTheSite = {
  name: 'files-of-the-site',
  setup(bundler) {
    bundler.onLoad({ filter: /ai-wasm.dist.assets\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replace('../builds/', '../web/builds/')
        .replaceAll(/\.\.\/((?:nets|wasm)\/[\w.-]+)/g, (_, file) => inSite(file)),
    }));
  },
};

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
  plugins: [filesOfTheSite],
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
