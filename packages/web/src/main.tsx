import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import './ui/controls.css';
import './app/start-help.css';
import { App } from './app/App.tsx';
import { followAppearance, followLanguage } from './app/appearance.ts';
import { suggestDefaults } from './app/first-visit.ts';
import { ignoreHeldKeys } from './app/held-keys.ts';
import {
  followLink,
  isIdle,
  openFirstScreen,
  preloadMatch,
  reloadToMenu,
} from './app/navigation.ts';
import { followQuery } from './app/query.ts';
import { surviveTranslators } from './app/translators.ts';
import { followReleases } from './app/updates.ts';
import { openStorage } from './services/storage/index.ts';
import { announceTroubles } from './services/storage/notices.ts';
import { followHistory } from './ui/back.ts';

async function startUp(root: HTMLElement): Promise<void> {
  await openStorage();
  await suggestDefaults();
  const { choice, tellOfFaults } = followQuery();
  followAppearance();
  const language = followLanguage();
  await Promise.all([language, openFirstScreen(language, choice)]);
  announceTroubles();
  void tellOfFaults();
  followHistory(followLink);
  followReleases(isIdle, reloadToMenu);
  addEventListener('pointerdown', preloadMatch, { once: true });
  ignoreHeldKeys();
  surviveTranslators(root);
  createRoot(root).render(
    <StrictMode>
      <I18nProvider i18n={i18n}>
        <App />
      </I18nProvider>
    </StrictMode>,
  );
}

void startUp(document.getElementById('root')!);
