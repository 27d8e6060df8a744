import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { BUILDS } from '@boneyard/ai-wasm';
import { recordSchema } from '@boneyard/engine';

const ARROWS = {
  engine: [],
  'ai-wasm': ['engine'],
  'verify-cli': ['engine', 'ai-wasm'],
  arena: ['engine', 'ai-wasm'],
  web: ['engine', 'ai-wasm'],
};

test.each(Object.entries(ARROWS))('%s imports only %j, and by name', (name, allowed) => {
  const source = join('packages', name, 'src');
  const strays = readdirSync(source, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) =>
      Array.from(
        readFileSync(join(source, file), 'utf8').matchAll(/(?:from|import)\s*\(?'([^']+)'/g),
        ([, path]) => ({ file, path }),
      ),
    )
    .filter(({ file, path }) =>
      path.startsWith('.')
        ? relative(source, join(source, dirname(file), path)).startsWith('..')
        : path.startsWith('@boneyard/') && !allowed.includes(path.split('/')[1]),
    );
  expect(strays).toEqual([]);
});

// A name may be added to these lists, but never taken away: see docs/compatibility.md.
test.each(['engine', 'engine/node', 'ai-wasm'])(
  'the exports of %s are as released',
  async (name) => {
    const declarations = readFileSync(
      new URL(import.meta.resolve(`@boneyard/${name}`).replace(/js$/, 'd.ts')),
      'utf8',
    );
    const types = Array.from(
      declarations.matchAll(/export type \{([^}]*)\}|\btype (\w+)/g),
      ([, list, one]) => (list ?? one).match(/\w+/g),
    ).flat();
    const names = [
      ...Object.keys(await import(`@boneyard/${name}`)).toSorted(),
      ...types.toSorted().map((type) => `type ${type}`),
    ];
    await expect(`${names.join('\n')}\n`).toMatchFileSnapshot(
      `exports/${name.replace('/', '-')}.txt`,
    );
  },
);

test('the published JSON Schema is the one that reads records', async () => {
  const schema = toJsonSchema(recordSchema, { typeMode: 'input', ignoreActions: ['check'] });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    '../docs/record.schema.json',
  );
});

test('the docs list the builds of this release', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const row = readFileSync('docs/compatibility.md', 'utf8')
    .split('\n')
    .find((line) => line.startsWith(`| ${version} `));
  expect(row.match(/[0-9a-f]{8}/g)).toEqual([BUILDS.easy, BUILDS.medium, BUILDS.hard]);
});
