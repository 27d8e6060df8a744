import type { Plugin } from 'vite';
import { config, messagesIn } from './catalogs.ts';

/** What shows when the script cannot run, in every language, since only the script can choose one. */
export const startHelp: Plugin = {
  name: 'start-help',
  async transformIndexHtml(html) {
    let help = '';
    for (const lang of config.locales) {
      const text = (await messagesIn(lang))['site.startHelp'] ?? '';
      help += `<p lang="${lang}">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</p>`;
    }
    return html.replace(
      '<div id="root">',
      (root) => `${root}<div class="start-help">${help}</div>`,
    );
  },
};
