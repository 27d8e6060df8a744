import { expect, test } from 'vitest';
import { Browser } from './browser.js';
import { FirstReleaseTab } from './first-release-tab.js';
import { backupOf, finish, fixture, step } from './player.js';

const last = (legal) => legal.at(-1);
const statisticsOf = (results) => JSON.stringify({ version: 1, results });

/** A tab of each release, at one match in which the player has a choice. */
async function sideBySide() {
  const browser = new Browser();
  const old = new FirstReleaseTab(browser);
  old.start(30);
  const tab = await browser.openTab();
  const connection = await tab.resumeMatch(old.game.id);
  while (connection.projection().hand.legal.length < 2) {
    await old.step();
    await browser.idle();
  }
  return { browser, old, tab, connection };
}

test('the simulated tab writes the fields that release 1.0.0 wrote', async () => {
  const browser = new Browser();
  const old = new FirstReleaseTab(browser);
  const fieldsOf = (data) =>
    Object.keys(data)
      .filter((name) => name !== 'accuracy')
      .sort();
  old.start();
  expect(fieldsOf(JSON.parse(browser.items['boneyard.match']))).toEqual(
    fieldsOf(JSON.parse(fixture('match-1'))),
  );
  old.giveUp();
  expect(fieldsOf(old.results[0])).toEqual(
    fieldsOf(JSON.parse(fixture('statistics-1')).results[0]),
  );
});

test('a match that it plays on is followed here, and counted once', async () => {
  const { browser, old, tab, connection } = await sideBySide();
  await old.finish();
  await browser.idle();
  expect(connection.projection().result.kind).toBe('won');
  expect(await tab.getResults(9)).toMatchObject([{ scores: old.results[0].scores }]);
  expect(tab.getWaitingMatches()).toEqual([]);
});

test('a match that goes two ways is kept twice, to the end of each', async () => {
  const { browser, old, tab, connection } = await sideBySide();
  await step(connection);
  await old.step(last);
  await browser.idle();
  expect(tab.getWaitingMatches()).toHaveLength(2);
  await old.finish();
  await finish(connection);
  await browser.idle();
  expect((await browser.values('records')).map(({ hands }) => hands)).toEqual([
    connection.projection().record.hands,
    old.results[0].record.hands,
  ]);
  expect(tab.getWaitingMatches()).toEqual([]);
});

test('the same plays in both tabs make one result, assisted if either was', async () => {
  const { browser, old, tab, connection } = await sideBySide();
  await finish(connection);
  old.game = { ...old.game, assisted: true };
  await old.finish();
  await browser.idle();
  expect(await tab.getResults(9)).toMatchObject([{ assisted: true }]);
  expect((await tab.getTally()).results).toBe(1);
});

test('a match finished here does not reopen from there, and nothing is written there', async () => {
  const { browser, tab, connection } = await sideBySide();
  const before = { ...browser.items };
  await finish(connection);
  await tab.changeSettings({ theme: 'dark' });
  expect((await browser.openTab()).getWaitingMatches()).toEqual([]);
  expect([{ ...browser.items }, browser.writes]).toEqual([before, []]);
});

test('a setting that it changes is taken up, and those that it only writes back are not', async () => {
  const { browser, old, tab } = await sideBySide();
  await tab.changeSettings({ theme: 'dark' });
  old.change({ pace: 'quick' });
  await browser.idle();
  expect(tab.getSettings()).toMatchObject({ theme: 'dark', pace: 'quick' });
});

test('of 500 results that it set aside for one damaged, 499 come back', async () => {
  const { results } = backupOf(500);
  const damaged = statisticsOf(results.with(7, { ...results[7], scores: 'torn' }));
  const browser = new Browser({ items: { 'boneyard.aside.statistics.1767225600000': damaged } });
  const tab = await browser.openTab();
  expect((await tab.getTally()).results).toBe(499);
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
  const { browser, old, tab } = await sideBySide();
  browser.setItem('boneyard.aside.statistics.1', statisticsOf(backupOf(2).results));
  await old.finish();
  await tab.eraseData();
  expect(Object.keys(browser.items)).toEqual(['boneyard.last-played']);
  old.writeResultsBack();
  old.start();
  old.giveUp();
  const again = await browser.openTab();
  expect(await again.getResults(9)).toMatchObject([{ id: old.game.id, outcome: 'givenUp' }]);
});
