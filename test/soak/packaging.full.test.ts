import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { deal, playOut } from '../../packages/server/test/support/client.js';
import { clientOf } from '../../packages/server/test/support/fixture.js';
import { scratchFolder } from '../support/command.js';
import { serve } from '../support/site.js';

const scratch = scratchFolder();
const RECORD = resolve('packages/engine/test/cases/record.json');
/** Without what `npm test` tells its children about this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package|lifecycle|command)/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function goldenRecord(build) {
  const [line] = readFileSync(
    `packages/ai-wasm/test/fixtures/golden/hard-${build}.jsonl`,
    'utf8',
  ).split('\n');
  writeFileSync(join(scratch, `${build}.json`), line);
  return join(scratch, `${build}.json`);
}

function installed(name, ...specs) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...specs);
  return folder;
}

/** `npm test` has just built everything, and a second build would replace it under the tests. */
function packed(...flags) {
  const names = run(
    '.',
    'npm',
    'pack',
    '--ignore-scripts',
    '--silent',
    '--pack-destination',
    scratch,
    ...flags,
  );
  return names
    .trim()
    .split('\n')
    .map((name) => join(scratch, name));
}

/** A repository of the working tree as it is, committed or not. */
function repository() {
  const folder = join(scratch, 'repository');
  const deleted = run('.', 'git', 'ls-files', '--deleted').split('\n');
  const files = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard')
    .trim()
    .split('\n');
  for (const file of files.filter((each) => !deleted.includes(each)))
    cpSync(file, join(folder, file));
  run(
    folder,
    'sh',
    '-c',
    'git init -q && git add . && git -c user.name=test -c user.email=test@example.org commit -qm test',
  );
  return `git+${pathToFileURL(folder)}`;
}

/** The path goes out as it is written, where `fetch` would tidy it first. */
function request(url, path) {
  return new Promise((done) => get(url, { path }, (response) => done(response.resume())));
}

test.each([
  ['npm pack', packed],
  ['a git URL', () => [repository()]],
])(
  'installed from %s, the three commands run, and rooms too, with only SQLite to fetch',
  { timeout: 900_000 },
  async (name, specs) => {
    const folder = installed(name, ...specs());
    const bin = (command) => join(folder, 'node_modules/.bin', command);
    const tree = JSON.parse(run(folder, 'npm', 'ls', '--all', '--json'));
    expect(Object.keys(tree.dependencies.boneyard.dependencies)).toEqual(['libsql']);
    expect(run(folder, bin('boneyard-verify'), RECORD)).toContain('OK');
    expect(
      run(folder, bin('boneyard-verify'), '--require-audit', goldenRecord('cd685f54')),
    ).toContain('OK');
    const duel = run(
      folder,
      bin('boneyard-arena'),
      ...'duel hard easy --table partners --pairs 1 --target 5 --json'.split(' '),
    );
    expect(JSON.parse(duel).matches).toBe(2);

    const { url, stop } = await serve(bin('boneyard'), '--computer-pause', '0');
    onTestFinished(stop);
    const wasm = readdirSync(join(folder, 'node_modules/boneyard/dist/web/assets')).find((file) =>
      file.endsWith('.wasm'),
    );
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect((await request(url, '/?table=partners')).headers['content-type']).toContain('text/html');
    expect((await request(url, `/assets/${wasm}`)).headers['content-type']).toBe(
      'application/wasm',
    );
    expect((await request(url, '/sw.js')).headers).toMatchObject({
      'content-type': expect.stringMatching(/^text\/javascript/),
      'cache-control': 'no-cache',
    });
    for (const path of ['/../bin/boneyard.js', '/%2e%2e/%2e%2e/package.json', '/%', '/assets/']) {
      expect((await request(url, path)).statusCode).toBe(404);
    }

    const host = await clientOf(url).create({ table: 'partners', target: 1, level: 'hard' });
    await deal([host]);
    expect((await playOut([host])).result.kind).toBe('won');
  },
);

test('without SQLite the verifier installs and audits, and no net is packed twice', () => {
  const folder = installed('no-sqlite', '--omit=optional', ...packed());
  const files = readdirSync(join(folder, 'node_modules'), { recursive: true });
  expect(files.filter((file) => file.includes('libsql/'))).toEqual([]);
  const verifier = join(folder, 'node_modules/.bin/boneyard-verify');
  expect(run(folder, verifier, '--require-audit', goldenRecord('38c770dd'))).toContain('OK');
  const nets = files
    .filter((file) => /^boneyard\/.*\.bin$/.test(file))
    .map((file) => readFileSync(join(folder, 'node_modules', file), 'base64'));
  expect(nets.length).toBeGreaterThan(13);
  expect(new Set(nets).size).toBe(nets.length);
});

test('the two libraries install with their types, and their examples run', () => {
  const folder = installed(
    'libraries',
    ...packed('--workspace', 'packages/engine', '--workspace', 'packages/ai-wasm'),
  );
  for (const example of ['engine.js', 'ai-wasm.js'])
    cpSync(join('examples', example), join(folder, example));
  expect(run(folder, 'node', 'engine.js')).toMatch(/\n(domino|lock|tie) \[ \d+, \d+ \]/);
  expect(run(folder, 'node', 'ai-wasm.js')).toMatch(/^Hard opens with \d-\d\n(\d-\d .*\n){7}$/);
  writeFileSync(
    join(folder, 'typed.ts'),
    "import { chooseAction } from '@boneyard/ai-wasm';\nchooseAction('hard', 1);",
  );
  const check = () =>
    run(
      folder,
      resolve('node_modules/.bin/tsc'),
      ...'--noEmit --strict --skipLibCheck --module nodenext typed.ts'.split(' '),
    );
  expect(check).toThrow(
    expect.objectContaining({
      stdout: expect.stringContaining("not assignable to parameter of type 'AnyView'"),
    }),
  );
});
