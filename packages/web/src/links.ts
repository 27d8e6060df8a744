// What the page's address can ask for.

import { isLevel } from '@boneyard/ai-wasm';
import { isMatchLink, parseLink, TABLE_IDS } from '@boneyard/engine';
import type { Settings } from './storage/settings.ts';
import { openPanel, type PanelSpec } from './ui/panels.ts';

const DAILY = '#daily=';

export function pageAddress(): string {
  return location.origin + location.pathname;
}

export function dailyLink(date: string): string {
  return pageAddress() + DAILY + date;
}

/** The player's own calendar date, as `2027-01-31`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The table and level that the query chooses on the menu. */
export function chosenByQuery(): Partial<Settings> {
  const query = new URLSearchParams(location.search.toLowerCase());
  const table = TABLE_IDS.find((id) => id === query.get('table'));
  const level = query.get('level');
  return { ...(table && { table }), ...(isLevel(level) && { level }) };
}

function panelFor(fragment: string): PanelSpec | undefined {
  if (fragment.startsWith(DAILY)) {
    const date = fragment.slice(DAILY.length);
    const isReal = /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date);
    return isReal
      ? { name: 'daily', date }
      : { name: 'trouble', message: 'This link has no date like 2027-01-31.' };
  }
  try {
    return isMatchLink(fragment) ? { name: 'review', record: parseLink(fragment) } : undefined;
  } catch (error) {
    return { name: 'trouble', message: `The shared match: ${(error as Error).message}` };
  }
}

function openFragment(): void {
  const panel = panelFor(location.hash);
  if (!panel) return;
  history.replaceState(null, '', location.pathname + location.search);
  openPanel(panel);
}

/** A daily deal or a shared match opens over the table, and leaves an unfinished match as it is. */
export function followLinks(): void {
  openFragment();
  addEventListener('hashchange', openFragment);
}
