import { readFileSync } from 'node:fs';
import { lingui } from '@lingui/vite-plugin';
import type { PluginOption } from 'vite';
import babel from 'vite-plugin-babel';
import { configPath } from './catalogs.ts';

/** Expands Lingui's macros and compiles its catalogs. Babel is slow, so it sees only what it must. */
export function messages(): PluginOption {
  return [
    babel({
      include: /\/packages\/web\/(src|test)\/.*\.tsx?$/,
      filter: (file) => /@lingui\/\w+\/macro/.test(readFileSync(file, 'utf8')),
      babelConfig: {
        configFile: false,
        sourceMaps: true,
        plugins: ['@lingui/babel-plugin-lingui-macro'],
        parserOpts: { plugins: ['typescript', 'jsx'] },
      },
    }),
    lingui({ configPath, failOnCompileError: true }),
  ];
}
