import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from '@lingui/cli';

const catalogs = readdirSync(new URL('src/i18n/locales', import.meta.url));

export default defineConfig({
  sourceLocale: 'en',
  locales: catalogs.map((file) => basename(file, '.po')),
  catalogs: [
    {
      path: '<rootDir>/src/i18n/locales/{locale}',
      include: ['<rootDir>/src', '<rootDir>/../ai-wasm/src/coach/sentences.ts'],
    },
  ],
  orderBy: 'origin',
  formatOptions: { lineNumbers: false },
});
