import { expect, test } from 'vitest';
import { Browser } from './browser.js';
import { backupOf, fixture } from './player.js';

const statisticsOf = (results) => JSON.stringify({ version: 1, results });

const match = JSON.parse(fixture('match-1'));

test('a match and a setting that were changed here stay so when its data changes', async () => {
  const items = {
    'boneyard.match': fixture('match-1'),
    'boneyard.settings': fixture('settings-1'),
  };
  const browser = new Browser({ items });
  const tab = await browser.openTab();
  await tab.giveUpMatch(match.id);
  await tab.changeSettings({ theme: 'light', target: undefined });
  expect([{ ...browser.items }, browser.writes]).toEqual([items, []]);
  browser.items['boneyard.last-played'] = fixture('last-played-1');
  const again = await browser.openTab();
  expect(again.getWaitingMatches()).toEqual([]);
  expect([again.getSettings().theme, again.getSettings().target]).toEqual(['light', undefined]);
});

test('a match that went further there, or ended, is taken up at the next start', async () => {
  const begun = JSON.stringify({ ...match, hands: [match.hands[0].slice(0, 1)] });
  const browser = new Browser({ items: { 'boneyard.match': begun } });
  await browser.openTab();
  browser.items['boneyard.match'] = fixture('match-1');
  await browser.openTab();
  expect(await browser.values('matches')).toMatchObject([{ saved: { hands: match.hands } }]);
  browser.items['boneyard.statistics'] = statisticsOf([
    { ...backupOf(1).results[0], id: match.id },
  ]);
  const tab = await browser.openTab();
  expect([tab.getWaitingMatches(), (await tab.getTally()).results]).toEqual([[], 1]);
});

test('of 50 results that it set aside for one damaged, 49 come back', async () => {
  const { results } = backupOf(50);
  const damaged = statisticsOf(results.with(7, { ...results[7], scores: 'torn' }));
  const browser = new Browser({ items: { 'boneyard.aside.statistics.1767225600000': damaged } });
  const tab = await browser.openTab();
  expect((await tab.getTally()).results).toBe(49);
  expect(JSON.parse(await tab.formatBackup()).setAside).toMatchObject([
    { text: expect.stringContaining('torn') },
  ]);
});

test('damaged and newer text stays where it is, and is part of the export', async () => {
  const items = {
    'boneyard.match': '{"version":1,"hands":[[',
    'boneyard.statistics': '{"version":2,"results":"later"}',
  };
  const browser = new Browser({ items });
  const { setAside } = JSON.parse(await (await browser.openTab()).formatBackup());
  expect(Object.fromEntries(setAside.map(({ key, text }) => [key, text]))).toEqual(items);
  expect({ ...browser.items }).toEqual(items);
});

test('what was erased does not come back, even when it is written there again', async () => {
  const { results } = backupOf(3);
  const browser = new Browser({
    items: { 'boneyard.statistics': statisticsOf(results.slice(0, 2)) },
  });
  await (await browser.openTab()).eraseData();
  expect(Object.keys(browser.items)).toEqual([]);
  browser.items['boneyard.statistics'] = statisticsOf(results);
  expect(await (await browser.openTab()).getResults(9)).toMatchObject([{ id: 'match-2' }]);
});
