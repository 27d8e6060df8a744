import { fileURLToPath } from 'node:url';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';

export const configPath = fileURLToPath(new URL('../lingui.config.js', import.meta.url));
export const config = getConfig({ configPath });
export const catalog = (await getCatalogs(config))[0]!;

/** A language's messages by id, with English for any that it lacks. */
export async function messagesIn(locale: string): Promise<Record<string, string>> {
  const { fallbackLocales, sourceLocale } = config;
  return (await catalog.getTranslations(locale, { fallbackLocales, sourceLocale })).messages;
}
