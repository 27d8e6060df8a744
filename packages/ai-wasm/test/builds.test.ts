import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { InputError, tableOf, TABLES, viewOf } from '@boneyard/engine';
import { scratchFolder } from '../../../test/support/command.js';
import { version } from '../package.json';
import { currentBuilds, fileNameOf } from '../scripts/names.js';
import { builds, releases } from '../src/builds/archive.json';
import current from '../src/builds/current.json';
import { ALL_BUILDS, chooseActionAs, GAME_BUILDS } from '../src/index.ts';
import { goldenRecords, hasChoice, randomHand } from './support.ts';

const AUDITED = { ok: true, audited: true, people: [] };
const folder = scratchFolder();
const namesIn = (some) => new Set(some.flatMap(({ files }) => Object.values(files)));

afterEach(() => vi.doUnmock('node:fs/promises'));

test('the builds of 1.0.0 and 1.1.0 keep their names', () => {
  expect(ALL_BUILDS.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      'easy@e9da67b0',
      'medium@02509659',
      'hard@cd685f54',
      'easy@efddd666',
      'casual@6ed0d14e',
      'medium@eba0ba9e',
      'skilled@e5d4938b',
      'hard@38c770dd',
    ]),
  );
});

test('this version of the package is frozen: if not, run "npm run freeze"', () => {
  expect(releases).toContain(version);
});

test('every archived file is named by its content, and belongs to a build', () => {
  const names = readdirSync('archive').filter((name) => !name.startsWith('.'));
  expect(names.map((name) => fileNameOf(name, readFileSync(`archive/${name}`)))).toEqual(names);
  expect(new Set(names)).toEqual(namesIn(builds));
});

test("each file of an earlier build is shipped once, as today's or in builds/", () => {
  const earlier = namesIn(builds.filter(({ game, level, id }) => GAME_BUILDS[game][level] !== id));
  const today = Object.values(current.files);
  expect(readdirSync('builds')).toEqual(
    [...earlier].filter((name) => !today.includes(name)).toSorted(),
  );
});

/** Reads the sources with some text replaced in some of them. */
function reading(...edits) {
  return (path) => {
    const edit = edits.find(([file]) => path.endsWith(file));
    if (!edit) return readFileSync(path);
    const [, text, replacement] = edit;
    const source = readFileSync(path, 'latin1');
    expect(source).toContain(text);
    return Buffer.from(source.replaceAll(text, replacement), 'latin1');
  };
}

async function renamedBy(read) {
  const edited = await currentBuilds(read);
  return edited
    .filter(({ game, level, id }) => GAME_BUILDS[game][level] !== id)
    .map(({ level }) => level);
}

/** Both packages, built from their sources as `read` gives them. */
async function packagesFrom(read, name) {
  const outfile = join(folder, `${name}.mjs`);
  const inPackage = (path) => new URL(`../${path}`, import.meta.url);
  const load = ({ path }) => ({ contents: read(path), loader: 'ts' });
  await build({
    stdin: {
      contents: "export * from './src/index.ts'; export * as engine from '@boneyard/engine';",
      resolveDir: '.',
    },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    alias: {
      '@boneyard/engine': fileURLToPath(inPackage('../engine/src/index.ts')),
      '@boneyard/engine/train': fileURLToPath(inPackage('../engine/src/train/index.ts')),
    },
    define: { 'import.meta.url': JSON.stringify(inPackage('src/')) },
    mainFields: ['module', 'main'],
    banner: {
      js: "import { createRequire as from } from 'node:module'; const require = from(process.execPath);",
    },
    plugins: [{ name: 'edits', setup: (bundler) => bundler.onLoad({ filter: /\.ts$/ }, load) }],
  });
  return import(outfile);
}

const NEW_RULE = [
  'engine/src/rules.ts',
  '  entry: amount',
  '  reserve: amount(0, 2),\n  entry: amount',
];
const NEW_WORDS = ['engine/src/reasons.ts', 'it is empty', 'there is nothing in it'];

describe('the past is left as it was by', () => {
  // One table for each build, and another for each edit. All of them are in builds.full.test.ts.
  async function expectUnchanged(read, packages, offset) {
    expect(await renamedBy(read)).toEqual([]);
    for (const [index, archived] of builds.entries()) {
      const records = goldenRecords(archived);
      const record = records[(3 * index + offset) % records.length];
      expect(await packages.verifyRecord(record)).toMatchObject(AUDITED);
    }
  }

  test('a new rule at its default', async () => {
    const packages = await packagesFrom(reading(NEW_RULE), 'rule');
    const { engine } = packages;
    const hand = engine.startHand({ table: engine.TABLES.partners, order: engine.orderOf('', '') });
    expect(engine.viewOf(hand).rules.reserve).toBe(0);
    await expectUnchanged(reading(NEW_RULE), packages, 0);
  });

  test('a reworded error', async () => {
    const packages = await packagesFrom(reading(NEW_WORDS), 'words');
    expect(() => packages.engine.parseRecord('')).toThrow('there is nothing in it');
    await expectUnchanged(reading(NEW_WORDS), packages, 5);
  });
});

test.each([
  [
    ['src/players/tips.ts', 'const DOUBLE = 5', 'const DOUBLE = 6'],
    ['casual', 'medium', 'skilled'],
  ],
  [['src/players/levels.ts', 'rate: 0.55', 'rate: 0.5'], ['casual']],
  [
    ['nets/draw.bin', 'a', 'b'],
    ['skilled', 'hard'],
  ],
  [
    ['wasm/nine.wasm', 'a', 'b'],
    ['skilled', 'hard'],
  ],
  [['src/players/tips.ts', 'lackedBy', 'endsLackedBy'], []],
])('the edit %j renames %j', async (edit, levels) => {
  expect(await renamedBy(reading(edit))).toEqual(levels);
});

test('a player that imports the engine is refused', async () => {
  const edit = ['src/players/tips.ts', "'./tile.ts'", "'@boneyard/engine'"];
  await expect(currentBuilds(reading(edit))).rejects.toThrow('a player may not import');
});

test.each([
  ['a table', TABLES.dominican],
  ['house rules', tableOf({ table: 'partners', house: { allPass: 30 } })],
])('a build of 1.0.0 refuses %s that it never had', async (_, table) => {
  const view = viewOf(randomHand(table, 'old').find(hasChoice));
  await expect(chooseActionAs('hard@cd685f54', view)).rejects.toThrow(InputError);
});

test('once later levels have other names, the archived code of each build audits its records', async () => {
  const later = reading(
    ['src/assets.ts', '../builds/', '../archive/'],
    ['src/levels.ts', 'current.ids', '{ line: {}, train: {} }'],
  );
  const { verifyRecord, findBuild } = await packagesFrom(later, 'later');
  for (const archived of builds.filter(({ game, input }) => game !== 'line' || input > 1)) {
    expect(findBuild(`${archived.level}@${archived.id}`).isCurrent).toBe(false);
    expect(await verifyRecord(goldenRecords(archived).at(-1))).toMatchObject(AUDITED);
  }
});

const FAULTS = {
  'cannot be fetched': () => Promise.reject(new Error('offline')),
  'is damaged': (url) => readFileSync(url).fill(7, 5000, 5001),
};

test.each(
  Object.keys(FAULTS).flatMap((fault) => ['cd685f54', '38c770dd'].map((id) => [fault, id])),
)('when a net %s, hard@%s is not audited, never false, and is tried again', async (fault, id) => {
  const [record] = goldenRecords({ level: 'hard', id });
  let isFaulty = true;
  const readFile = async (url) =>
    isFaulty && url.pathname.endsWith('.bin') ? FAULTS[fault](url) : readFileSync(url);
  vi.resetModules();
  vi.doMock('node:fs/promises', () => ({ readFile }));
  const { verifyRecord } = await import('../src/index.ts');
  const verdict = await verifyRecord(record);
  expect(verdict).toMatchObject({ ok: true, audited: false });
  expect(verdict.seats[0].unavailable).toEqual([`hard ${id}`]);
  isFaulty = false;
  expect(await verifyRecord(record)).toMatchObject(AUDITED);
});
