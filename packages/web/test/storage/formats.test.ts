// Each fixture was written by the release that brought in its format, and is never edited.

import { verifyRecord } from '@boneyard/ai-wasm';
import { parseRecord } from '@boneyard/engine';
import { expect, test } from 'vitest';
import { Browser } from './browser.js';
import { shownIn } from './ledger.js';
import { fixture, importInto, step } from './player.js';

const actionsIn = (hands) => hands.flat().join(';');

test('all that release 1.0.0 stored opens whole', async () => {
  const names = ['match', 'daily', 'last-played', 'settings', 'statistics'];
  const items = Object.fromEntries(names.map((name) => [`boneyard.${name}`, fixture(`${name}-1`)]));
  const browser = new Browser({ items });
  const tab = await browser.openTab();
  const [match, daily, lastPlayed, { version: _, ...settings }, { results }] = Object.values(
    items,
  ).map((text) => JSON.parse(text));

  const backup = JSON.parse(await tab.formatBackup());
  expect(backup).toMatchObject({ settings, setAside: [] });
  expect(backup.results).toEqual(results);
  expect(tab.getWaitingMatches()[0].id).toBe(lastPlayed.id);
  for (const { id, table, target, players, hands, secret } of [match, daily]) {
    const projection = (await tab.resumeMatch(id)).projection();
    expect(projection).toMatchObject({ table, target, record: { players } });
    expect(shownIn(projection).course).toContain(actionsIn(hands));
    expect((await browser.disk.read('matches'))[id].value.saved.terms.secret).toBe(secret);
  }
});

const stores = JSON.parse(fixture('database-1'));

/** A browser with the database as release 1.1.0 made it. */
async function withVersion1(contents) {
  const browser = new Browser();
  const names =
    'settings facts matches endings results records tally takenUp aside houseRules puzzles reviews rooms';
  await browser.disk.use(
    () => {},
    1,
    (database) => {
      for (const name of names.split(' ')) {
        const store = database.createObjectStore(name);
        if (name === 'results')
          for (const index of ['time', 'daily']) store.createIndex(index, `value.${index}`);
        for (const [key, entry] of Object.entries(contents[name] ?? {})) store.put(entry, key);
      }
    },
  );
  return browser;
}

test('a match that version 1 held as over, with no result yet, gets it', async () => {
  const [[id, ending]] = Object.entries(stores.endings);
  const tab = await (await withVersion1({ matches: { [id]: ending } })).openTab();
  expect(await tab.getResults(9)).toMatchObject(
    [stores.results[id].value].map(({ scores, outcome, time }) => ({ id, scores, outcome, time })),
  );
  expect(tab.getWaitingMatches()).toEqual([]);
});

test('a database of version 1 opens whole, and its matches play on', async () => {
  const browser = await withVersion1(stores);
  const tab = await browser.openTab();
  expect(JSON.parse(await tab.formatBackup())).toMatchObject({
    ...JSON.parse(fixture('export-2')),
    version: 3,
  });
  expect(await tab.getTally()).toEqual(stores.tally.all.value);
  expect(await tab.nextMatch()).toMatchObject({
    seal: stores.facts.nextChain.value.seal,
    cut: stores.facts.cut.value,
  });
  expect(tab.getWaitingMatches()).toHaveLength(Object.keys(stores.matches).length);
  for (const [id, { value }] of Object.entries(stores.matches)) {
    const connection = await tab.resumeMatch(id);
    connection.showSeat?.(connection.projection().hand.turn);
    await step(connection);
    expect(connection.projection().at).toBe(value.saved.at + 1);
  }
  expect([...tab.troubles.get(), ...tab.damage.get()]).toEqual([]);
});

test.each(['export-1', 'export-2'])(
  '%s imports whole, and once, even with a byte-order mark',
  async (name) => {
    const tab = await new Browser().openTab();
    const { version: _, ...data } = JSON.parse(fixture(name));
    expect(await importInto(tab, `\ufeff${fixture(name)}`)).toBe(data.results.length);
    expect(await importInto(tab, fixture(name))).toBe(0);
    const again = JSON.parse(await tab.formatBackup());
    expect(again).toMatchObject(data);
    expect(again.results.map(({ early: _early, ...rest }) => rest)).toEqual(data.results);
  },
);

test('an export says whether each daily deal was early, which no time zone can then change', async () => {
  const tab = await new Browser().openTab();
  await importInto(tab, fixture('export-2'));
  const dailies = JSON.parse(await tab.formatBackup()).results.filter(({ daily }) => daily);
  expect(dailies.map(({ early }) => early)).toEqual([false, false, true]);
});

test('a record of version 1 opens, holds and is audited', async () => {
  expect(await verifyRecord(parseRecord(fixture('record-1')))).toMatchObject({
    ok: true,
    audited: true,
  });
});

test('a record of version 2 opens, and holds', async () => {
  const record = parseRecord(fixture('record-2'));
  expect(await verifyRecord(record)).toMatchObject({
    ok: true,
    audited: false,
    people: [0, 1, 2, 3],
  });
  expect(record.house).toEqual({ allPass: 10 });
});
