import { openMatch, apply, project } from '@boneyard/dealer';
import { expect, test } from 'vitest';
import { Browser } from './browser.js';
import { backupOf, fixture, importInto, start } from './player.js';

async function tabWith(backup) {
  const browser = new Browser();
  const tab = await browser.openTab();
  await importInto(tab, backup);
  return { browser, tab };
}

test('with one result of 50 damaged, 49 show, and Import brings the other back', async () => {
  const { browser, tab } = await tabWith(backupOf(50));
  const before = await tab.getTally();
  await browser.disk.write('results', 'match-7', {
    version: 1,
    value: { time: 1, scores: 'torn' },
  });
  expect(await tab.getResults(1000)).toHaveLength(49);
  expect(await importInto(tab, backupOf(50))).toBe(1);
  expect(await tab.getTally()).toEqual(before);
  expect(await browser.values('records')).toHaveLength(50);
});

test('one damaged result in a backup costs none of the others', async () => {
  const backup = backupOf(3);
  backup.results[1] = { ...backup.results[1], endedAt: 'yesterday' };
  const { tab } = await tabWith(backup);
  expect((await tab.getResults(9)).map(({ id }) => id)).toEqual(['match-2', 'match-0']);
  expect(await tab.formatBackup()).toContain('yesterday');
});

test('a damaged record does not cost its result, and a sound backup restores it', async () => {
  const backup = backupOf(1);
  const [result] = backup.results;
  const { tab } = await tabWith({ ...backup, results: [{ ...result, record: { hands: 'torn' } }] });
  expect(await tab.getResults(9)).toMatchObject([{ scores: result.scores }]);
  expect(await importInto(tab, backup)).toBe(0);
  expect(await tab.getRecord(result.id)).toEqual(result.record);
});

test('an assisted win and a daily deal neither lengthen a streak nor end it', async () => {
  const backup = backupOf(6);
  const [win, loss] = [{ won: true }, { won: false }];
  const kinds = [win, win, loss, win, { ...win, assisted: true }, { ...loss, daily: '2025-12-31' }];
  const results = backup.results.map((result, index) => ({ ...result, ...kinds[index] }));
  // The later ones first, since a streak follows the order of play and not of import.
  const { tab } = await tabWith({ ...backup, results: results.slice(3) });
  await importInto(tab, { ...backup, results: results.slice(0, 3) });
  expect(await tab.getTally()).toMatchObject({ streak: 1, bestStreak: 2, counted: 6 });
});

test('a hint followed by Give up ends a streak', async () => {
  const { tab } = await tabWith(backupOf(3));
  const connection = await start(tab);
  await connection.send({ type: 'hint' });
  await connection.send({ type: 'giveUp' });
  expect(await tab.getTally()).toMatchObject({ streak: 0, bestStreak: 2 });
});

test('one person among computers in a room is counted under their level', async () => {
  const browser = new Browser();
  const tab = await browser.openTab();
  const seats = [{ name: '', computer: { bot: 'easy', build: 'any' } }, { name: 'Ana' }];
  const terms = { id: 'room', mode: { kind: 'room' }, table: 'classic-draw', seats };
  const match = openMatch({ ...terms, secret: browser.freshSecret() });
  await tab.keepResult(project(apply(match, 1, { type: 'giveUp' }).match, 1));
  expect((await tab.getTally()).games[0].against).toEqual({ easy: { played: 1, won: 0 } });
});

test('a match that release 1.0.0 called lost, short of its target, was given up', async () => {
  const backup = backupOf(1);
  const [result] = backup.results;
  const results = [{ ...result, scores: [30, 0, 0], record: { ...result.record, target: 100 } }];
  const { tab } = await tabWith({ ...backup, results });
  expect(await tab.getResults(1)).toMatchObject([{ outcome: 'givenUp' }]);
});

test('a time that the browser cannot read by itself is understood', async () => {
  const backup = backupOf(1);
  const { tab } = await tabWith({
    ...backup,
    results: [{ ...backup.results[0], endedAt: '2026-03-04T05:06:07+01' }],
  });
  expect(await tab.getResults(1)).toMatchObject([{ time: Date.UTC(2026, 2, 4, 4, 6, 7) }]);
});

test('a shared device has no winner among the statistics', async () => {
  const tab = await new Browser().openTab();
  const connection = await start(tab, { mode: { kind: 'device' }, people: ['Ana', 'Bo'] });
  await connection.send({ type: 'giveUp' });
  expect(await tab.getTally()).toMatchObject({ counted: 1, games: [] });
});

test("a room's result is kept once for the player's own side, and stays erased", async () => {
  const browser = new Browser();
  const tab = await browser.openTab();
  const seats = ['Ana', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));
  const terms = {
    mode: { kind: 'room' },
    table: 'dominican',
    house: { allPass: 10 },
    seats,
  };
  const endOf = (secret) =>
    project(
      apply(openMatch({ ...terms, id: secret.slice(0, 16), secret }), 0, { type: 'giveUp' }).match,
      3,
    );
  const [first, rematch] = [endOf(browser.freshSecret()), endOf(browser.freshSecret())];
  for (const projection of [first, first, rematch]) await tab.keepResult(projection);
  expect((await tab.getTally()).games).toEqual([
    { table: 'dominican', house: { allPass: 10 }, against: { people: { played: 2, won: 2 } } },
  ]);
  await tab.eraseData();
  await tab.keepResult(rematch);
  expect(await tab.getResults(9)).toEqual([]);
});

test('Erase leaves the settings, named rules and a waiting match, and nothing else', async () => {
  const { browser, tab } = await tabWith(fixture('export-2'));
  await (await start(tab)).send({ type: 'giveUp' });
  await start(tab);
  await tab.eraseData();
  const { results, puzzles, reviews, setAside, houseRules, settings } = JSON.parse(
    await tab.formatBackup(),
  );
  expect([results, puzzles, reviews, setAside]).toEqual([[], {}, {}, []]);
  const before = JSON.parse(fixture('export-2'));
  expect({ houseRules, settings }).toMatchObject({
    houseRules: before.houseRules,
    settings: before.settings,
  });
  expect(await browser.values('endings')).toEqual([]);
  expect(tab.getWaitingMatches()).toHaveLength(1);
});

test.each([
  ['a record', fixture('record-1'), { fault: { code: 'isRecord' } }],
  ['other JSON', '[1]', { fault: { code: 'notBackup' } }],
  ['a later version', '{"format":"boneyard-data","version":4}', { fault: { code: 'newer' } }],
  ['no results', '{"format":"boneyard-data","version":1}', { fault: { path: 'results' } }],
  ['half a file', fixture('export-1').slice(0, 900), { reason: { code: 'notJson' } }],
])('importing %s is refused with its cause', async (_, text, error) => {
  await expect(importInto(await new Browser().openTab(), text)).rejects.toMatchObject(error);
});

test('a file past the limit is refused before it is read', async () => {
  const tab = await new Browser().openTab();
  await expect(tab.importBackup({ size: 501e6 })).rejects.toMatchObject({
    fault: { code: 'tooLarge' },
  });
});
