import { readFileSync } from 'node:fs';
import { lingui } from '@lingui/vite-plugin';
import type { Plugin, PluginOption } from 'vite';
import babel from 'vite-plugin-babel';
import { configPath } from './catalogs.ts';

const COMPILED = /JSON\.parse\((".*")\)/;

/** Lingui orders a catalog by hash. Ordered by text, it is about 4% smaller once gzipped. */
const orderByText: Plugin = {
  name: 'order-messages-by-text',
  transform: {
    filter: { id: /\.po$/ },
    handler: (code) => ({
      code: code.replace(COMPILED, (_, literal: string) => {
        const compiled: Record<string, unknown> = JSON.parse(JSON.parse(literal));
        const entries = Object.entries(compiled).toSorted(([, a], [, b]) =>
          JSON.stringify(a) < JSON.stringify(b) ? -1 : 1,
        );
        return `JSON.parse(${JSON.stringify(JSON.stringify(Object.fromEntries(entries)))})`;
      }),
      map: null,
    }),
  },
};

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
    orderByText,
  ];
}
