import { i18n, type Messages } from '@lingui/core';

export const SOURCE_LANGUAGE = 'en';

const CATALOGS = new Map(
  Object.entries(import.meta.glob<{ messages: Messages }>('./locales/*.po')).map(([path, load]) => [
    path.slice('./locales/'.length, -'.po'.length),
    load,
  ]),
);

/** The code of each language that has a catalog. */
export const LANGUAGES = [...CATALOGS.keys()];

/** The first of the wanted languages that has a catalog: `es-MX` finds `es-MX`, or else `es`. */
export function languageIn(wanted: readonly string[]): string | undefined {
  const codes = wanted.flatMap((tag) => [tag, tag.split('-')[0]!]);
  const known = codes.map((code) =>
    LANGUAGES.find((language) => language.toLowerCase() === code.toLowerCase()),
  );
  return known.find(Boolean);
}

/** A language's name in that language. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

let latest: string | undefined;

/** Dates and numbers follow the browser's regional form of the language, when it names one. */
export async function activateLanguage(
  locale: string,
  regional: readonly string[] = [],
): Promise<void> {
  latest = locale;
  const { messages } = await CATALOGS.get(locale)!();
  if (latest !== locale) return;
  // Only the region is taken, since a browser may add what Intl refuses, as in `en-US@posix`.
  const locales = [
    ...regional.flatMap((tag) => tag.match(`^${locale}-(?:[A-Z]{2}|\\d{3})\\b`) ?? []),
    locale,
  ];
  i18n.loadAndActivate({ locale, locales, messages });
}
