import { expect, test } from 'vitest';
import { Browser } from './browser.js';
import { backupOf, finish, importInto, start, step, steps } from './player.js';

test("a match finished on a full disk gets its result once there is room, and costs no other tab's", async () => {
  const browser = new Browser();
  const [a, b] = [await browser.openTab(), await browser.openTab()];
  const inA = await start(a, { target: 10 });
  browser.disk.isFull = true;
  await finish(inA);
  await browser.wait();
  expect(a.troubles.get()).toEqual(['full']);
  expect(await browser.values('matches')).toHaveLength(1);

  browser.disk.isFull = false;
  await importInto(b, backupOf(3));
  await browser.wait();
  expect(await b.getRecord(inA.projection().id)).toEqual(inA.projection().record);
  expect((await b.getTally()).results).toBe(4);
  expect(await browser.values('matches')).toEqual([]);
  expect(a.troubles.get()).toEqual([]);
});

test('a tab closed on a full disk leaves the match as it was last saved', async () => {
  const browser = new Browser();
  const tab = await browser.openTab();
  const connection = await start(tab, { target: 10 });
  await steps(connection, 3);
  browser.disk.isFull = true;
  await finish(connection);
  tab.close();
  const again = await browser.openTab();
  expect((await again.resumeMatch(again.matchToResume())).projection().at).toBe(3);
});

test('two tabs that play differently on a full disk both keep their version', async () => {
  const browser = new Browser();
  const [a, b] = [await browser.openTab(), await browser.openTab()];
  const inA = await start(a);
  while (inA.projection().hand.legal.length < 2) await step(inA);
  const { id, hand } = inA.projection();
  const inB = await b.resumeMatch(id);
  browser.disk.isFull = true;
  await step(inA);
  await step(inB, (legal) => legal[1]);
  browser.disk.isFull = false;
  await browser.wait();
  const lastPlays = (await browser.values('matches')).map(({ saved }) => saved.hands[0].at(-1));
  expect(lastPlays).toEqual(hand.legal.slice(0, 2));
  expect(inB.projection().hand.steps.at(-1).action).toBe(hand.legal[1]);
  expect(b.troubles.get()).toEqual(['twoVersions']);
});

test('an import that does not fit is refused whole', async () => {
  const browser = new Browser();
  const tab = await browser.openTab();
  browser.disk.isFull = true;
  await expect(importInto(tab, backupOf(5))).rejects.toMatchObject({ name: 'QuotaExceededError' });
  browser.disk.isFull = false;
  await browser.wait();
  expect(await tab.getResults(9)).toEqual([]);
  expect(tab.getSettings()).toEqual(tab.DEFAULT_SETTINGS);
});

test('Erase empties a full disk', async () => {
  const browser = new Browser();
  const tab = await browser.openTab();
  await importInto(tab, backupOf(5));
  browser.disk.isFull = true;
  await tab.eraseData();
  expect(await browser.values('records')).toEqual([]);
});

test('where storage is blocked, a match is played to its end in memory', async () => {
  const tab = await new Browser().openTab({ isBlocked: true });
  await tab.changeSettings({ theme: 'dark' });
  const { seal } = tab.nextMatch.atom.get();
  const connection = await start(tab, { target: 10 });
  await finish(connection);
  expect(connection.projection()).toMatchObject({ seal, result: { kind: 'won' } });
  expect(tab.getSettings().theme).toBe('dark');
  expect(tab.troubles.get()).toEqual(['unavailable']);
  expect(await start(tab)).toBeDefined();
});
