import { apply, openMatch, project } from '@boneyard/dealer';
import { expect, test } from 'vitest';
import * as v from 'valibot';
import { STORES, traitsOfStore } from '../../src/services/storage/database.ts';
import { Browser } from './browser.js';
import { backupOf, finish, fixture, importInto, start, step, steps } from './player.js';

test("a match finished on a full disk gets its result once there is room, and costs no other tab's", async () => {
  const browser = new Browser();
  const [a, b] = [await browser.openTab(), await browser.openTab()];
  const inA = await start(a, { target: 10 });
  browser.disk.isFull = true;
  await finish(inA);
  await browser.wait();
  expect(a.warning.get()).toBe('full');
  expect(await browser.values('matches')).toHaveLength(1);

  browser.disk.isFull = false;
  await importInto(b, backupOf(3));
  await browser.wait();
  expect(await b.getRecord(inA.projection().id)).toEqual(inA.projection().record);
  expect((await b.getTally()).results).toBe(4);
  expect(await browser.values('matches')).toEqual([]);
  expect(a.warning.get()).toBeUndefined();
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
  expect((await again.resumeMatch(again.getWaitingMatches()[0].id)).projection().at).toBe(3);
});

test('of two tabs that play differently on a full disk, the further stands and the other is exported', async () => {
  const browser = new Browser();
  const [a, b] = [await browser.openTab(), await browser.openTab()];
  const inA = await start(a);
  while (inA.projection().hand.legal.length < 2) await step(inA);
  const { id, hand } = inA.projection();
  const inB = await b.resumeMatch(id);
  browser.disk.isFull = true;
  await step(inA);
  await steps(inB, 2, (legal) => legal[1]);
  browser.disk.isFull = false;
  await browser.wait();
  expect(inA.projection()).toEqual(inB.projection());
  expect(inB.projection().hand.steps.at(-2).action).toBe(hand.legal[1]);
  const [{ text }] = JSON.parse(await a.formatBackup()).setAside;
  expect(JSON.parse(text).saved.hands[0].at(-1)).toBe(hand.legal[0]);
  expect(b.troubles.get()).toEqual(['twoVersions']);
});

test.each(['isFull', 'isReadOnly'])(
  'on a disk that %s, a match lost with its tab is not dealt again',
  async (trouble) => {
    const browser = new Browser();
    const tab = await browser.openTab();
    const { seal } = await tab.nextMatch();
    browser.disk[trouble] = true;
    const dealt = (await start(tab)).projection().seal;
    expect(dealt === seal).toBe(trouble === 'isFull');
    tab.close();
    browser.disk[trouble] = false;
    expect((await start(await browser.openTab())).projection().seal).not.toBe(dealt);
  },
);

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
  const { seal } = await tab.nextMatch();
  const connection = await start(tab, { target: 10 });
  await finish(connection);
  expect(connection.projection()).toMatchObject({ seal, result: { kind: 'won' } });
  expect(tab.getSettings().theme).toBe('dark');
  expect(tab.warning.get()).toBe('unavailable');
  expect(await start(tab)).toBeDefined();
});

function endInRoom(browser) {
  const seats = [{ name: 'Ana' }, { name: 'Bo' }];
  const terms = { id: 'room', mode: { kind: 'room' }, table: 'classic-draw', seats };
  const match = openMatch({ ...terms, secret: browser.freshSecret() });
  return project(apply(match, 0, { type: 'giveUp' }).match, 1);
}

test('an export from a full disk holds every result that is waiting for room', async () => {
  const browser = new Browser();
  browser.items['boneyard.statistics'] = fixture('statistics-1');
  browser.disk.isFull = true;
  const tab = await browser.openTab();
  const connection = await start(tab, { target: 10 });
  await finish(connection);
  await tab.keepResult(endInRoom(browser));
  const other = await new Browser().openTab();
  const earlier = JSON.parse(fixture('statistics-1')).results.length;
  expect(await importInto(other, await tab.formatBackup())).toBe(earlier + 2);
  expect(await other.getRecord(connection.projection().id)).toEqual(connection.projection().record);
});

test("closing asks first while a play or a room's result is not saved", async () => {
  const browser = new Browser();
  const [playing, inRoom] = [await browser.openTab(), await browser.openTab()];
  const connection = await start(playing);
  const asks = () => [playing.asksBeforeClosing(), inRoom.asksBeforeClosing()];
  expect(asks()).toEqual([false, false]);
  browser.disk.isFull = true;
  await step(connection);
  await inRoom.keepResult(endInRoom(browser));
  expect(asks()).toEqual([true, true]);
  browser.disk.isFull = false;
  await browser.wait();
  expect(asks()).toEqual([false, false]);
});

test("the warning goes once release 1.0.0's results have been copied", async () => {
  const browser = new Browser();
  await browser.openTab();
  browser.disk.isFull = true;
  browser.items['boneyard.statistics'] = fixture('statistics-1');
  const tab = await browser.openTab();
  expect(tab.warning.get()).toBe('full');
  browser.disk.isFull = false;
  await browser.wait();
  expect(tab.warning.get()).toBeUndefined();
  expect(await browser.values('results')).toHaveLength(2);
});

test('a database that cannot be read passes for neither an empty one nor an ended match', async () => {
  const browser = new Browser();
  const tab = await browser.openTab();
  const connection = await start(tab);
  await browser.idle();
  browser.disk.isLost = true;
  await expect(tab.formatBackup()).rejects.toMatchObject({ name: 'InvalidStateError' });
  await expect(step(connection)).rejects.toThrow('cannot be read');
  await expect(tab.resumeMatch(connection.projection().id)).rejects.toThrow('cannot be read');
  await tab.getTally();
  expect([tab.warning.get(), tab.troubles.get()]).toEqual(['unavailable', []]);
  browser.disk.isLost = false;
  await browser.wait();
  await step(connection);
  expect([tab.warning.get(), connection.projection().at]).toEqual([undefined, 1]);
});

test('with no room for its upgrade, the database still exports, and takes a pad once there is room', async () => {
  const browser = new Browser();
  const { disk } = browser;
  await disk.use(
    () => {},
    1,
    (database) => {
      for (const store of STORES.filter((each) => traitsOfStore(each).since === 1)) {
        const made = database.createObjectStore(store);
        if (store === 'results')
          for (const name of ['time', 'daily']) made.createIndex(name, `value.${name}`);
      }
    },
  );
  disk.isFull = true;
  const tab = await browser.openTab();
  await tab.collection('pads', v.unknown()).put('pad', { rows: [1] });
  expect(await disk.use((database) => database.version)).toBe(1);
  expect(JSON.parse(await tab.formatBackup()).pads).toEqual({ pad: { rows: [1] } });
  disk.isFull = false;
  await browser.wait();
  expect((await disk.read('pads')).pad.value).toEqual({ rows: [1] });
});
