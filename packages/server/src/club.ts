// A host's settings, written into the page so that it need not ask for them.

import { hash } from '@boneyard/engine';
import { escapeUTF8 } from 'entities';
import type { Options } from './options.ts';

function tagsOf({ name, table, openTables }: Options): string {
  return Object.entries({ club: name, table, 'open-tables': openTables === false ? 'off' : 'on' })
    .map(([key, value]) =>
      value ? `<meta name="boneyard-${key}" content="${escapeUTF8(value)}">` : '',
    )
    .join('');
}

/** The replacements are functions, since a `$` in a text would be read as a pattern. */
export function withClub(page: string, options: Options): string {
  const tagged = page.replace('</head>', (end) => tagsOf(options) + end);
  if (!options.name) return tagged;
  const name = escapeUTF8(options.name);
  return tagged
    .replace(/(?<="og:site_name" content=")[^"]*/, () => name)
    .replace(/(?<="og:title" content=")|(?<=<title>)/g, () => `${name} · `);
}

/** Gives the page a new revision when the settings change, so that offline copies fetch it again. */
export function withClubRevision(serviceWorker: string, options: Options): string {
  return serviceWorker.replace(/(?=","url":"index\.html")/, hash(tagsOf(options)).slice(0, 8));
}
