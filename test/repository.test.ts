import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { recordSchema } from '@boneyard/engine';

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
