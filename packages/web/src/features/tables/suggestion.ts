import { TABLES, type Table } from '@boneyard/engine';

export interface Suggestion {
  readonly tables: readonly Table[];
  readonly country: string;
}

/** Spanish speakers in the United States mostly play as in these. */
const CARIBBEAN = ['DO', 'PR', 'CU'];

/** Of the tables played in a country, the one that is played in the fewest others. */
function tableIn(country: string): Table[] {
  return Object.values(TABLES)
    .filter(({ countries }) => countries.includes(country))
    .toSorted((a, b) => a.countries.length - b.countries.length)
    .slice(0, 1);
}

/**
 * The tables of the region in the browser's first language that names one, such as `es-DO`. Later
 * languages are left out, since `en-US` follows most people's own.
 */
export function suggestionFor(languages: readonly string[]): Suggestion | undefined {
  const country = languages
    .map((tag) => /-([A-Z]{2}|\d{3})\b/.exec(tag.toUpperCase())?.[1])
    .find(Boolean);
  if (!country) return undefined;
  const isHispanic = country === 'US' && /^es\b/i.test(languages[0]!);
  const tables = (isHispanic ? CARIBBEAN : [country]).flatMap(tableIn);
  return tables.length > 0 ? { tables, country } : undefined;
}

/** Where a first visit starts. Elsewhere a country's table is one of several, and is only offered. */
export function homeTableFor(languages: readonly string[]): Table | undefined {
  const { tables = [], country = '' } = suggestionFor(languages) ?? {};
  return tables.find(
    ({ region, countries }) =>
      countries.includes(country) && (region === 'caribbean' || region === 'south-america'),
  );
}
