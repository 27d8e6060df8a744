import { readFileSync } from 'node:fs';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { lingui } from '@lingui/vite-plugin';
import type { Plugin, PluginOption } from 'vite';
import babel from 'vite-plugin-babel';
import { catalog, config, configPath } from './catalogs.ts';

const COMPILED = /JSON\.parse\((".*")\)/;

const FIRST = /\.po\?first$/;
const PLACEHOLDER = 'FIRST_MESSAGES';

type Compiled = Record<string, unknown>;

const parsed = (value: unknown): string => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

/**
 * Lingui names each message by a hash, which does not compress and makes up a quarter of a gzipped
 * catalog. A build numbers the messages instead, in the order of their English, and lists them.
 * `es.po?first` holds only those that the entry and its static imports use.
 */
function numberMessages(): Plugin {
  let numbers = new Map<string, number>();
  let named: string[] = [];
  const catalogs = new Map<string, Compiled>();
  const usedIn = new Map<string, string[]>();

  function listed(code: string, file: string): string {
    return code.replace(COMPILED, (_, literal: string) => {
      const compiled: Compiled = JSON.parse(JSON.parse(literal));
      catalogs.set(file, compiled);
      const list = Array.from(numbers.keys(), (id) => compiled[id]);
      return `Object.assign({}, ...${parsed([list, picked(compiled, named)])})`;
    });
  }

  function picked(compiled: Compiled, ids: string[]): Compiled {
    return Object.fromEntries(ids.map((id) => [numbers.get(id) ?? id, compiled[id]]));
  }

  function numbered(code: string, file: string): string {
    const used = named.filter((id) => code.includes(id));
    usedIn.set(file, used);
    return code.replaceAll(/"([\w+/-]{6})"/g, (literal, id: string) => {
      if (!numbers.has(id)) return literal;
      used.push(id);
      return `"${numbers.get(id)}"`;
    });
  }

  return {
    name: 'number-messages',
    apply: 'build',
    async buildStart() {
      const source = (await catalog.read(config.sourceLocale!))!;
      const hashed = Object.entries(source)
        .filter(([id, { message = '', context }]) => id === generateMessageId(message, context))
        .sort(([, a], [, b]) => (a.message! < b.message! ? -1 : 1));
      numbers = new Map(hashed.map(([id], number) => [id, number]));
      named = Object.keys(source).filter((id) => !numbers.has(id));
    },
    load: { filter: { id: FIRST }, handler: () => `export const messages = ${PLACEHOLDER};` },
    transform: {
      filter: { id: /\/packages\/web\/src\/.*\.(po|tsx?)$/ },
      handler: (code, file) => ({
        code: (file.endsWith('.po') ? listed : numbered)(code, file),
        map: null,
      }),
    },
    renderChunk(code, { facadeModuleId }) {
      if (!facadeModuleId || !FIRST.test(facadeModuleId)) return null;
      const first = new Set(
        [...this.getModuleIds()].filter((id) => this.getModuleInfo(id)?.isEntry),
      );
      for (const id of first)
        this.getModuleInfo(id)?.importedIds.forEach((each) => first.add(each));
      const compiled = catalogs.get(facadeModuleId.replace(FIRST, '.po'))!;
      const used = [...first].flatMap((id) => usedIn.get(id) ?? []);
      return { code: code.replace(PLACEHOLDER, () => parsed(picked(compiled, used))), map: null };
    },
  };
}

/** Only a build divides a catalog. */
const wholeCatalogs: Plugin = {
  name: 'whole-catalogs',
  apply: 'serve',
  load: {
    filter: { id: FIRST },
    handler: (id) => `export * from ${JSON.stringify(id.replace(FIRST, '.po'))};`,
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
    numberMessages(),
    wholeCatalogs,
  ];
}
