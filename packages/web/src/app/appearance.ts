// The settings that apply to the whole document.

import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { activateLanguage, languageIn, SOURCE_LANGUAGE } from '../i18n/language.ts';
import { DESCRIPTION, TITLE } from '../i18n/site.ts';
import { getSettings, watchSettings, type Settings } from '../services/settings.ts';
import { notify } from '../ui/notify.ts';

function showAppearance({ theme, faces, pace, tileSize }: Settings): void {
  Object.assign(document.documentElement.dataset, { theme, faces, pace, tileSize });
}

export function followAppearance(): void {
  showAppearance(getSettings());
  watchSettings(showAppearance);
}

function describePage(): void {
  const { locale } = i18n;
  document.documentElement.lang = locale;
  document.title = i18n._(TITLE);
  document.querySelector('meta[name=description]')!.setAttribute('content', i18n._(DESCRIPTION));
  const manifest = locale === SOURCE_LANGUAGE ? 'manifest' : `manifest.${locale}`;
  document.querySelector('link[rel=manifest]')!.setAttribute('href', `${manifest}.webmanifest`);
}

async function showLanguage(): Promise<void> {
  const language = languageIn([getSettings().language, ...navigator.languages]) ?? SOURCE_LANGUAGE;
  try {
    await activateLanguage(language, navigator.languages);
  } catch {
    if (!i18n.locale) await activateLanguage(SOURCE_LANGUAGE, navigator.languages);
    notify(t`That language could not be loaded. Check your connection, then reload.`);
  }
}

/** Resolves once a language is active. The browser's decides, unless the setting names one. */
export function followLanguage(): Promise<void> {
  let chosen = getSettings().language;
  i18n.on('change', describePage);
  watchSettings(({ language }) => {
    if (language !== chosen) void showLanguage();
    chosen = language;
  });
  addEventListener('languagechange', () => void showLanguage());
  return showLanguage();
}
