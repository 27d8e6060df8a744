import { expect, test, vi } from 'vitest';
import { Browser } from './browser.js';
import { start } from './player.js';

const SAFARI = { userAgent: 'Version/18.0 Safari/605.1.15', vendor: 'Apple Computer, Inc.' };
const FIREFOX = { userAgent: 'Gecko/20100101 Firefox/140.0', vendor: '' };
const CHROME = { userAgent: 'Chrome/140', vendor: 'Google Inc.' };

const answering = (isKept) => ({
  persist: vi.fn(async () => isKept),
  persisted: async () => false,
});

test.each([
  ['Safari that refuses', { ...SAFARI, storage: answering(false) }, false, 'atRisk'],
  ['Safari over plain http', SAFARI, false, 'atRisk'],
  ['an installed Safari', { ...SAFARI, storage: answering(true) }, true, 'kept'],
  ['Chrome that refuses', { ...CHROME, storage: answering(false) }, false, 'usual'],
])('the answer of %s is noted at the first Play', async (_, navigator, isInstalled, expected) => {
  const tab = await new Browser().openTab({ navigator, isInstalled });
  await start(tab);
  expect(tab.persistence.get()).toBe(expected);
});

test('Firefox is asked only when the player says so', async () => {
  const storage = answering(true);
  const tab = await new Browser().openTab({ navigator: { ...FIREFOX, storage } });
  await start(tab);
  expect(storage.persist).not.toHaveBeenCalled();
  await tab.askToPersist();
  expect(tab.persistence.get()).toBe('kept');
});
