// Gathers all that decides a move into files that are named by their content.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const PACKAGE = fileURLToPath(new URL('..', import.meta.url));

const sha256 = (content) => createHash('sha256').update(content).digest('hex');

export const fileNameOf = (path, bytes) => sha256(bytes).slice(0, 16) + extname(path);
export const idOf = (level, files) => sha256(JSON.stringify([level, files])).slice(0, 8);

/** A frozen build opens no file itself: it asks its caller for one, such as `nets/draw.bin`. */
const assetsFromCaller = {
  name: 'assets-from-caller',
  setup(bundler) {
    bundler.onResolve({ filter: /^#read-asset$/ }, ({ path }) => ({ path, namespace: 'caller' }));
    bundler.onLoad({ filter: /./, namespace: 'caller' }, () => ({
      contents: 'export const readAsset = (url) => readBuildFile(url.pathname.slice(1));',
    }));
  },
};

/** The engine and its libraries are bundled in, so the code imports nothing. */
async function bundleCode() {
  const { outputFiles } = await build({
    stdin: {
      contents: "export { chooseAction } from './src/players/choose.ts';",
      resolveDir: PACKAGE,
    },
    bundle: true,
    write: false,
    platform: 'browser',
    target: 'es2023',
    // A function, so that two builds with the same code and other nets share no state.
    format: 'iife',
    globalName: 'players',
    banner: { js: 'export default function (readBuildFile) {' },
    footer: { js: 'return players.chooseAction;\n}' },
    define: { 'import.meta.url': '"file:///src/"' },
    // Without comments and layout, which decide no move. The names stay, for whoever reads it.
    minifyWhitespace: true,
    legalComments: 'inline',
    lineLimit: 200,
    plugins: [assetsFromCaller],
  });
  return outputFiles[0];
}

/** Returns the name of each file by its path in the package, and the bytes of each by its name. */
export async function bundlePlayers() {
  const code = await bundleCode();
  // Long lines are wrapped, even in the middle of a string.
  const unwrapped = code.text.replaceAll('\\\n', '');
  const assets = unwrapped.matchAll(/\.\.\/((?:nets|wasm)\/[\w-]+\.\w+)/g);
  const paths = [...new Set(Array.from(assets, ([, path]) => path))].toSorted();
  const contents = [
    ['players.js', code.contents],
    ...paths.map((path) => [path, readFileSync(join(PACKAGE, path))]),
  ].map(([path, bytes]) => ({ path, bytes, name: fileNameOf(path, bytes) }));
  return {
    files: Object.fromEntries(contents.map(({ path, name }) => [path, name])),
    bytes: new Map(contents.map(({ name, bytes }) => [name, bytes])),
  };
}
