import { i18n, type Messages } from '@lingui/core';

export const SOURCE_LANGUAGE = 'en';

type Catalog = { messages: Messages };

const WHOLE = import.meta.glob<Catalog>('./locales/*.po');
/** Only the messages of the first load, which `plugins/messages.ts` picks out. */
const FIRST = import.meta.glob<Catalog>('./locales/*.po', { query: '?first' });

/** The code of each language that has a catalog. */
export const LANGUAGES = Object.keys(WHOLE).map((path) =>
  path.slice('./locales/'.length, -'.po'.length),
);

/** The first of the wanted languages that has a catalog: `es-MX` finds `es-MX`, or else `es`. */
export function languageIn(tags: readonly string[]): string | undefined {
  const codes = tags.flatMap((tag) => [tag, tag.split('-')[0]!]);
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
let wanted = FIRST;

async function messagesOf(locale: string): Promise<Messages> {
  const catalogs = wanted;
  const { messages } = await catalogs[`./locales/${locale}.po`]!();
  return catalogs === wanted ? messages : messagesOf(locale);
}

/** Code that is loaded later must come through here, so that its messages arrive with it. */
export async function withMessages<Module>(loading: Promise<Module>): Promise<Module> {
  wanted = WHOLE;
  const { locale, locales } = i18n;
  const [module, messages] = await Promise.all([loading, locale && messagesOf(locale)]);
  if (messages && messages !== i18n.messages && locale === i18n.locale)
    i18n.loadAndActivate({ locale, locales, messages });
  return module;
}

/** Dates and numbers follow the browser's regional form of the language, when it names one. */
export async function activateLanguage(
  locale: string,
  regional: readonly string[] = [],
): Promise<void> {
  latest = locale;
  const messages = await messagesOf(locale);
  if (latest !== locale) return;
  // Only the region is taken, since a browser may add what Intl refuses, as in `en-US@posix`.
  const locales = [
    ...regional.flatMap((tag) => tag.match(`^${locale}-(?:[A-Z]{2}|\\d{3})\\b`) ?? []),
    locale,
  ];
  i18n.loadAndActivate({ locale, locales, messages });
}
