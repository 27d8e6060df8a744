import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { catalog, config } from './catalogs.ts';

/** Any other language may lack messages, which are then shown in English. */
const COMPLETE = ['en', 'es'];

type Entries = Record<string, { message?: string; translation?: string }>;

/** The values and tags of a message, such as `count` and `<0>`. */
function placeholdersOf(message: string): string {
  const names = (tokens: Token[]): string[] =>
    tokens.flatMap((token) => {
      if (typeof token === 'string') return token.match(/<\/?\d+\/?>/g) ?? [];
      const cases = typeof token[2] === 'object' ? Object.values(token[2]) : [];
      return [token[0], ...cases.filter(Array.isArray).flatMap(names)];
    });
  return [...new Set(names(compileMessageOrThrow(message) as Token[]))].sort().join(' ');
}

type Token = string | [name: string, kind?: string, cases?: string | Record<string, unknown>];

/** What is wrong with a language's catalog, given the messages in the source. */
export function faultsOf(locale: string, source: Entries, entries: Entries): string[] {
  return Object.entries(source).flatMap(([id, { message = id }]) => {
    const translation = entries[id]?.translation;
    const where = `${locale}.po: "${message}"`;
    if (!translation && !COMPLETE.includes(locale)) return [];
    if (!entries[id]) return `${where} is not extracted: run "npm run messages -w packages/web"`;
    if (!translation) return `${where} has no translation`;
    const wanted = placeholdersOf(message);
    return placeholdersOf(translation) === wanted
      ? []
      : `${where} must keep exactly these placeholders: ${wanted || 'none'}`;
  });
}

export const checkMessages: Plugin = {
  name: 'check-messages',
  apply: (_, { mode }) => mode === 'release',
  async buildStart() {
    const source = await catalog.collect();
    if (!source) this.error('The messages could not be read from the source.');
    const faults = [];
    for (const locale of config.locales)
      faults.push(...faultsOf(locale, source, (await catalog.read(locale)) ?? {}));
    if (faults.length > 0) this.error(faults.join('\n'));
  },
};
