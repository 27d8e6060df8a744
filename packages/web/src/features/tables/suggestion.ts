import { TABLES, type Table } from '@boneyard/engine';

export interface Suggestion {
  readonly table: Table;
  readonly country: string;
}

/** Of the tables played in a country, the one that is played in the fewest others. */
function tableIn(country: string): Table | undefined {
  return Object.values(TABLES)
    .filter(({ countries }) => countries.includes(country))
    .toSorted((a, b) => a.countries.length - b.countries.length)[0];
}

/**
 * The table of the region in the browser's first language that names one, such as `es-DO`. Later
 * languages are left out, since `en-US` follows most people's own.
 */
export function suggestionFor(languages: readonly string[]): Suggestion | undefined {
  const country = languages
    .map((tag) => /-([A-Z]{2}|\d{3})(?:-|$)/.exec(tag.toUpperCase())?.[1])
    .find(Boolean);
  const table = country && tableIn(country);
  return table ? { table, country } : undefined;
}
