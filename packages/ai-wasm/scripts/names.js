// Names each level by a hash of all that decides its moves: its own code, and the files that it reads.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { build } from 'esbuild';
import { minify } from 'terser';

export const inPackage = (...path) => join(fileURLToPath(new URL('..', import.meta.url)), ...path);
export const ARCHIVE_LIST = inPackage('src/builds/archive.json');
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const formatJson = (data) => `${JSON.stringify(data, null, 2)}\n`;

const TRAIN_FILES = ['wasm/mexican-train.wasm', 'nets/mexican-train.bin'];
const LINE_NETS = readdirSync(inPackage('nets'))
  .map((net) => `nets/${net}`)
  .filter((path) => !TRAIN_FILES.includes(path));

/** Each game's folder of players, and the files that its core reads. */
const GAMES = {
  line: {
    folder: inPackage('src/players'),
    assets: ['wasm/core.wasm', 'wasm/nine.wasm', ...LINE_NETS.toSorted()],
  },
  train: { folder: inPackage('src/mexican-train/players'), assets: TRAIN_FILES },
};

const sha256 = (content) => createHash('sha256').update(content).digest('hex');
export const fileNameOf = (path, bytes) => sha256(bytes).slice(0, 16) + extname(path);

/** Takes every source through `read`, and refuses one from outside the players' folder. */
const playersOnly = (folder, read) => ({
  name: 'players-only',
  setup(bundler) {
    bundler.onLoad({ filter: /./ }, ({ path }) => {
      if (!path.startsWith(folder)) throw new Error(`a player may not import ${path}`);
      return { contents: read(path), loader: 'ts' };
    });
  },
});

async function bundle(contents, folder, read) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
    format: 'esm',
    target: 'es2023',
    plugins: [playersOnly(folder, read)],
  });
  // Variables are numbered in order, so that renaming one changes nothing.
  const mangle = { nth_identifier: { get: (index) => `v${index}` } };
  const { code } = await minify(outputFiles[0].text, { module: true, compress: false, mangle });
  const sources = Object.keys(Object.values(metafile.outputs)[0].inputs);
  return { code, usesCore: sources.some((path) => path.endsWith('/core.ts')) };
}

const load = async (path, folder, read) => {
  const { code } = await bundle(`export * from '${path}';`, folder, read);
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
};

async function buildsOf(game, read) {
  const { folder, assets } = GAMES[game];
  const { INPUT_VERSION: input } = await load('./input.ts', folder, read);
  const archived = readJson(ARCHIVE_LIST).builds;
  const buildOf = async (level) => {
    const entry = `export { ${level} as default } from './levels.ts';`;
    const { code, usesCore } = await bundle(entry, folder, read);
    const contents = [
      ['player.js', code],
      ...(usesCore ? assets : []).map((path) => [path, read(inPackage(path))]),
    ];
    const files = Object.fromEntries(
      contents.map(([path, bytes]) => [path, fileNameOf(path, bytes)]),
    );
    // A build that is in the archive keeps the name that it was released under.
    const { id } = archived.find(
      (each) =>
        each.level === level && each.input === input && isDeepStrictEqual(each.files, files),
    ) ?? { id: sha256(JSON.stringify([level, input, files])).slice(0, 8) };
    return { game, level, id, input, files, contents };
  };
  return Promise.all((await load('./level.ts', GAMES.line.folder, read)).LEVELS.map(buildOf));
}

/** Each game's build of each level as it now is, with the bytes of its files by their paths. */
export async function currentBuilds(read = readFileSync) {
  return (await Promise.all(Object.keys(GAMES).map((game) => buildsOf(game, read)))).flat();
}
