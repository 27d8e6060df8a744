import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { recordSchema } from '@boneyard/engine';

function declaredBy(name) {
  const file = fileURLToPath(import.meta.resolve(`@boneyard/${name}`)).replace(/js$/, 'd.ts');
  const program = ts.createProgram([file], {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker.getExportsOfModule(module).map((symbol) => symbol.name);
}

// A name may be added to these lists, but never taken away: see docs/compatibility.md.
test.each(['engine', 'engine/node', 'ai-wasm'])(
  'the exports of %s are as released',
  async (name) => {
    const values = Object.keys(await import(`@boneyard/${name}`));
    const types = declaredBy(name).filter((each) => !values.includes(each));
    const names = [...values.toSorted(), ...types.toSorted().map((type) => `type ${type}`)];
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
