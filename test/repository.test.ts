import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { recordSchema } from '@boneyard/engine';

test('the published JSON Schema is the one that reads records', async () => {
  const schema = toJsonSchema(recordSchema, { typeMode: 'input', ignoreActions: ['check'] });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    '../docs/record.schema.json',
  );
});
