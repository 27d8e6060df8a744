import type { Plugin } from 'vite';
import { config, messagesIn } from './catalogs.ts';

const FELT = '#174a39';

/** One manifest for each language. They share a start address, and so are one installed app. */
export const manifests: Plugin = {
  name: 'manifests',
  async generateBundle() {
    for (const lang of config.locales) {
      const messages = await messagesIn(lang);
      const manifest = {
        name: 'Boneyard',
        short_name: 'Boneyard',
        description: messages['site.description'],
        lang,
        start_url: './',
        scope: './',
        display: 'standalone',
        theme_color: FELT,
        background_color: FELT,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      };
      const fileName =
        lang === config.sourceLocale ? 'manifest.webmanifest' : `manifest.${lang}.webmanifest`;
      this.emitFile({ type: 'asset', fileName, source: JSON.stringify(manifest) });
    }
  },
};
