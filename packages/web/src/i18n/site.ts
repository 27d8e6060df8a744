// What the browser shows of the game. The build also puts these in each language's manifest.

import { msg } from '@lingui/core/macro';

export const TITLE = msg({ id: 'site.title', message: 'Boneyard: dominoes you can check' });

export const DESCRIPTION = msg({
  id: 'site.description',
  message:
    'Dominoes with a shuffle and an opponent that you can check. Free, offline, no account, no ads.',
});

/** @public The build writes this into the page itself, in every language. */
export const START_HELP = msg({
  id: 'site.startHelp',
  message:
    'Boneyard has not started yet. It needs JavaScript and a recent browser. Check your connection, then reload.',
});
