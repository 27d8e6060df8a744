import { expect, test } from 'vitest';
import { Browser } from './browser.js';
import { backupOf, importInto } from './player.js';

test('a backup of over 10 MB imports whole', async () => {
  const count = Math.ceil(11e6 / JSON.stringify(backupOf(1).results[0]).length);
  const backup = backupOf(count);
  const text = JSON.stringify(backup);
  expect(text.length).toBeGreaterThan(10 * 2 ** 20);
  const tab = await new Browser().openTab();
  expect(await importInto(tab, text)).toBe(count);
  expect((await tab.getTally()).results).toBe(count);
  const last = backup.results.at(-1);
  expect(await tab.getRecord(last.id)).toEqual(last.record);
}, 600_000);
