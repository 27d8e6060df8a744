import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { commandAt, scratchFolder } from './support/command.js';

const cruise = commandAt(resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs'));
const folder = scratchFolder();

const PLANTED = {
  'engine/src/a.ts': "import 'node:fs'; import '../../dealer/src/a.ts';",
  'dealer/src/a.ts': '',
  'web/src/ui/A.tsx': "import type { B } from '../board/B.tsx'; export const a = <></> as B;",
  'web/src/board/B.tsx': "import '../i18n/c.ts'; export type B = unknown;",
  'web/src/i18n/c.ts': '',
  'web/src/features/coach/d.ts': "await import('../review/e.ts');",
  'web/src/features/review/e.ts': '',
};

test('the linter finds each wrong import that is planted, and no right one', () => {
  for (const [name, text] of Object.entries(PLANTED)) {
    const file = join(folder, 'packages', name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const config = resolve('.dependency-cruiser.js');
  const { status, stdout } = cruise('packages/*/src', '--config', config, { cwd: folder });
  expect(status).toBeGreaterThan(0);
  expect(stdout.match(/(?<=error\S* )[\w-]+(?=:)/g).toSorted()).toEqual([
    'layer-ui',
    'no-siblings',
    'package-engine',
    'packages-by-name',
    'pure',
  ]);
});
