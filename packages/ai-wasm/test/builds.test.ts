import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { InputError, parseRecord, tableOf, TABLES, viewOf } from '@boneyard/engine';
import { bundlePlayers, idOf } from '../scripts/bundle-players.js';
import { CURRENT_RELEASE, RELEASES } from '../src/builds/releases.ts';
import { loadFrozen } from '../src/builds/frozen.ts';
import {
  BUILDS,
  chooseAction,
  chooseActionAs,
  LEVELS,
  listBuilds,
  verifyRecord,
} from '../src/index.ts';
import { FIXED_CHOICES, hasChoice, randomHand } from './support.ts';

const FOLDER = new URL('../builds/', import.meta.url);

const goldenRecords = ({ level, id }) =>
  readFileSync(new URL(`fixtures/golden/${level}-${id}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => parseRecord(line));

afterEach(() => vi.doUnmock('node:fs/promises'));

test('the builds of 1.0.0 keep their names', () => {
  expect(listBuilds().map((build) => build.name)).toEqual(
    expect.arrayContaining(['easy@e9da67b0', 'medium@02509659', 'hard@cd685f54']),
  );
});

test('every frozen file is named by its content, and belongs to a release', () => {
  const names = readdirSync(FOLDER).filter((name) => !name.startsWith('.'));
  for (const name of names) {
    const digest = createHash('sha256')
      .update(readFileSync(new URL(name, FOLDER)))
      .digest('hex');
    expect(name.split('.')[0]).toBe(digest.slice(0, 16));
  }
  expect(new Set(names)).toEqual(new Set(RELEASES.flatMap(({ files }) => Object.values(files))));
});

test('the levels are frozen as they now are: if not, run "npm run freeze"', async () => {
  const { files } = await bundlePlayers();
  expect(BUILDS).toEqual(Object.fromEntries(LEVELS.map((level) => [level, idOf(level, files)])));
}, 60_000);

test.each(listBuilds())(
  'the golden records of $name are audited',
  async (build) => {
    for (const record of goldenRecords(build)) {
      expect(await verifyRecord(record)).toMatchObject({ ok: true, audited: true, people: [] });
    }
  },
  60_000,
);

test('the frozen copy of this release, which later ones will run, plays as it does', async () => {
  const frozen = await loadFrozen(CURRENT_RELEASE);
  for (const view of FIXED_CHOICES.map((hand) => viewOf(hand))) {
    for (const level of LEVELS)
      expect(await frozen(level, view)).toBe(await chooseAction(level, view));
  }
}, 60_000);

test.each([
  ['a table', TABLES.dominican],
  ['house rules', tableOf({ table: 'partners', house: { allPass: 30 } })],
])('a build of 1.0.0 refuses %s that it never had', async (_, table) => {
  const view = viewOf(randomHand(table, 'old').find(hasChoice));
  await expect(chooseActionAs('hard@cd685f54', view)).rejects.toThrow(InputError);
});

/** The package afresh, with its files read through `read`. */
async function packageReading(read) {
  vi.resetModules();
  vi.doMock('node:fs/promises', () => ({ readFile: async (url) => read(url) }));
  return import('../src/index.ts');
}

const FAULTS = {
  'cannot be fetched': () => Promise.reject(new Error('offline')),
  'is damaged': (url) => readFileSync(url).fill(7, 5000, 5001),
};

test.each(
  Object.keys(FAULTS).flatMap((fault) => ['cd685f54', BUILDS.hard].map((id) => [fault, id])),
)(
  'when a net %s, hard@%s is not audited, never false, and is tried again',
  async (fault, id) => {
    const [record] = goldenRecords({ level: 'hard', id });
    let isFaulty = true;
    const fresh = await packageReading((url) =>
      isFaulty && url.pathname.endsWith('.bin') ? FAULTS[fault](url) : readFileSync(url),
    );
    const verdict = await fresh.verifyRecord(record);
    expect(verdict).toMatchObject({ ok: true, audited: false });
    expect(verdict.seats[0].unavailable).toEqual([`hard ${id}`]);
    isFaulty = false;
    expect(await fresh.verifyRecord(record)).toMatchObject({ ok: true, audited: true });
  },
  60_000,
);
