import { readFileSync } from 'node:fs';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { lingui } from '@lingui/vite-plugin';
import type { Plugin, PluginOption } from 'vite';
import babel from 'vite-plugin-babel';
import { catalog, config, configPath } from './catalogs.ts';

const COMPILED = /JSON\.parse\((".*")\)/;

/**
 * Lingui names each message by a hash, which does not compress and makes up a quarter of a gzipped
 * catalog. A build numbers the messages instead, in the order of their English, and lists them.
 */
function numberMessages(): Plugin {
  let numbers = new Map<string, number>();
  const listed = (_: string, literal: string): string => {
    const compiled: Record<string, unknown> = JSON.parse(JSON.parse(literal));
    const list = Array.from(numbers.keys(), (id) => compiled[id]);
    const named = Object.fromEntries(Object.entries(compiled).filter(([id]) => !numbers.has(id)));
    return `Object.assign({}, ...JSON.parse(${JSON.stringify(JSON.stringify([list, named]))}))`;
  };
  const numbered = (literal: string, id: string): string =>
    numbers.has(id) ? `"${numbers.get(id)}"` : literal;
  return {
    name: 'number-messages',
    apply: 'build',
    async buildStart() {
      const hashed = Object.entries((await catalog.read(config.sourceLocale!))!)
        .filter(([id, { message = '', context }]) => id === generateMessageId(message, context))
        .sort(([, a], [, b]) => (a.message! < b.message! ? -1 : 1));
      numbers = new Map(hashed.map(([id], number) => [id, number]));
    },
    transform: {
      filter: { id: /\/packages\/web\/src\/.*\.(po|tsx?)$/ },
      handler: (code, file) => ({
        code: file.endsWith('.po')
          ? code.replace(COMPILED, listed)
          : code.replaceAll(/"([\w+/-]{6})"/g, numbered),
        map: null,
      }),
    },
  };
}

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
    numberMessages(),
  ];
}
