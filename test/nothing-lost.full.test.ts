// Storage in a real browser. packages/web/test/storage has the cases that need no page.

import { expect, test } from 'vitest';
import { backupOf, fixture } from '../packages/web/test/storage/player.js';
import { commandAt } from './support/command.js';
import { savedAt, startSite } from './support/fixture.js';
import { PLAIN_HTTP } from './support/plain-http.js';
import {
  button,
  download,
  downloadRecord,
  playUntil,
  reload,
  stateOf,
  takeTurn,
  tilesIn,
  untilWaiting,
} from './support/player.js';

const open = await startSite();
const verify = commandAt('dist/bin/boneyard-verify.js');

const position = async (page) => [
  await untilWaiting(page),
  await tilesIn(page, 'hand'),
  await tilesIn(page, 'line'),
];
const total = (page) => page.locator('.totals dd').last();
const cutOn = (page) => page.getByRole('dialog').getByLabel('Cut');

async function sealOn(page) {
  await button(page, 'Fair shuffle').click();
  const seal = await page
    .getByRole('dialog')
    .getByText(/^[0-9a-f]{64}$/)
    .first()
    .innerText();
  await button(page, 'Close').click();
  return seal;
}

async function besideIt(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.waitForSelector('[data-state]');
  return other;
}

function importData(page, data) {
  const file = {
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(data)),
  };
  return page.getByLabel('Import').setInputFiles(file);
}

/** Chromium's own limit on the site's storage, in bytes. Without one, the usual limit is back. */
async function setQuota(page, quotaSize) {
  page.devtools ??= await page.context().newCDPSession(page);
  await page.devtools.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(PLAIN_HTTP.url).origin,
    quotaSize,
  });
}

/** Chromium remembers how much room there was at the first write, until one needs more than that. */
async function openOnFullDisk() {
  const { page } = await open({
    ...PLAIN_HTTP,
    beforeLoad: (fresh) => setQuota(fresh, 300_000),
    // Seeding the database would be that first write.
    settings: null,
    storage: { 'boneyard.settings': JSON.stringify({ version: 1, pace: 'instant', target: 5 }) },
  });
  const seal = await sealOn(page);
  await setQuota(page, 1);
  await button(page, 'Statistics').click();
  await importData(page, backupOf(500));
  await page.getByText('Nothing was imported from backup.json. It does not fit').waitFor();
  await button(page, 'Close').click();
  return { page, seal };
}

test('the seal, the cut and then the position survive a reload, and the first hand’s record has the seal', async () => {
  const { page } = await open();
  const seal = await sealOn(page);
  const other = await besideIt(page);
  for (const tab of [page, other]) await button(tab, 'Fair shuffle').click();
  await cutOn(page).fill('my  cut');
  await expect.poll(() => cutOn(other).inputValue()).toBe('my  cut');
  await other.close();
  await reload(page);
  expect(await sealOn(page)).toBe(seal);
  await button(page, 'Play').click();
  await untilWaiting(page);
  await takeTurn(page);
  const before = await position(page);
  await page.goto(`${page.url()}?level=easy`);
  expect(await position(page)).toEqual(before);
  await button(page, 'Fair shuffle').click();
  expect(await page.locator('.fingerprint code').nth(1).innerText()).toBe('my  cut');
  expect(await page.locator('.fingerprint code').first().innerText()).toBe(seal);
  expect((await download(page, 'Download record')).data).toMatchObject({ seal, hands: [] });
});

test('over plain http, a tab left at the menu is told of the match, joins it, and its result counts once', async () => {
  const { page, errors } = await open({ ...PLAIN_HTTP, settings: { target: 5 } });
  expect(await page.evaluate(() => navigator.locks)).toBeUndefined();
  const other = await besideIt(page);
  await button(page, 'Play').click();
  await untilWaiting(page);
  await button(other, 'Play').click();
  await other
    .getByRole('dialog', { name: 'A match is waiting' })
    .getByRole('button', { name: 'Resume' })
    .click();
  const tabs = [other, page];
  for (; (await untilWaiting(tabs[0])) !== 'matchOver'; tabs.reverse()) {
    if ((await stateOf(tabs[0])) === 'handOver') await button(tabs[0], 'Next hand').click();
    else await takeTurn(tabs[0]);
    await expect
      .poll(async () => String(await position(tabs[0])) === String(await position(tabs[1])))
      .toBe(true);
  }
  expect(verify((await downloadRecord(other)).path).status).toBe(0);
  await reload(page);
  expect(await untilWaiting(page)).toBe('matchOver');
  await page.goBack();
  await button(page, 'Statistics').click();
  expect(await total(page).innerText()).toBe('1');
  expect(errors).toEqual([]);
});

test('on a full disk an import is refused, and a finished match is kept until there is room', async () => {
  const { page } = await openOnFullDisk();
  await button(page, 'Play').click();
  await page.getByText('Storage is full').waitFor();
  await playUntil(page, []);
  await setQuota(page);
  await page.getByText('Storage is full').waitFor({ state: 'detached' });
  await reload(page);
  expect(await untilWaiting(page)).toBe('matchOver');
  await page.goBack();
  await button(page, 'Statistics').click();
  expect(await total(page).innerText()).toBe('1');
});

test('a match begun on a full disk and lost with its tab is not dealt again', async () => {
  const { page, seal } = await openOnFullDisk();
  await button(page, 'Play').click();
  await untilWaiting(page);
  await page.getByText('Storage is full').waitFor();
  expect(await sealOn(page)).toBe(seal);
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(PLAIN_HTTP.url);
  expect(await sealOn(page)).not.toBe(seal);
});

test('after the site’s data is cleared, Play uses the seal that is on show', async () => {
  const { page, context } = await open();
  const before = await sealOn(page);
  await button(page, 'Fair shuffle').click();
  await page.getByRole('dialog').getByText(before).waitFor();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', {
    origin: new URL(page.url()).origin,
    storageTypes: 'all',
  });
  await page.getByRole('dialog').getByText(before).waitFor({ state: 'detached' });
  await button(page, 'Close').click();
  const seal = await sealOn(page);
  await button(page, 'Play').click();
  await untilWaiting(page);
  expect(await sealOn(page)).toBe(seal);
});

test('storage that is blocked never stops play, and the player is told once', async () => {
  const block = () => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('blocked', 'SecurityError');
        },
      });
    }
  };
  const { page, errors } = await open({ prepare: (context) => context.addInitScript(block) });
  await page.getByText('not letting Boneyard save').waitFor();
  await button(page, 'Dismiss').click();
  await button(page, 'Play').click();
  await untilWaiting(page);
  const before = await position(page);
  await takeTurn(page);
  await expect.poll(() => position(page)).not.toEqual(before);
  expect([await button(page, 'Dismiss').count(), errors]).toEqual([0, []]);
});

test("release 1.0.0's results are exported, erased for good, and imported whole", async () => {
  const storage = { 'boneyard.statistics': fixture('statistics-1'), 'boneyard.daily': '{"torn' };
  const { page, errors } = await open({ storage });
  await page.getByText('set aside').waitFor();
  await reload(page);
  await button(page, 'Statistics').click();
  const { path, data } = await download(page, 'Export');
  expect(data.results).toMatchObject(
    JSON.parse(fixture('statistics-1')).results.map(({ id, record }) => ({ id, record })),
  );
  expect(await page.getByText('set aside').count()).toBe(0);
  await button(page, 'Erase').click();
  await button(page, 'Yes, erase all').click();
  await page.getByText('Erased.').waitFor();
  await expect.poll(() => page.getByRole('dialog').innerText()).not.toMatch(/[1-9]/);
  await reload(page);
  await button(page, 'Statistics').click();
  for (const added of [2, 0]) {
    await page.getByLabel('Import').setInputFiles(path);
    await page.getByText(`${added} new results`).waitFor();
  }
  await page.getByRole('button', { name: /^Lost 15–30–5/ }).click();
  await page.getByRole('dialog').getByText('You', { exact: true }).first().waitFor();
  await expect.poll(() => page.url()).toContain('#match=');
  await reload(page);
  await page.getByRole('dialog').getByText('You', { exact: true }).first().waitFor();
  const past = await download(page, 'Download record');
  expect(past.data).toEqual(JSON.parse(fixture('record-1')));
  expect(errors).toEqual([]);
});

test('Import’s report stays in sight, and names a damaged field in plain words', async () => {
  const { page } = await open();
  await button(page, 'Statistics').click();
  const backup = backupOf(30);
  backup.results[0].endedAt = 'yesterday';
  await importData(page, backup);
  await page.getByText('Past matches').waitFor();
  const report = page.getByText('29 new results');
  expect(await report.innerText()).toMatch(/The field “endedAt” cannot be used\.$/);
  const { y, height } = await report.boundingBox();
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
  await page.getByLabel('Import').setInputFiles({
    name: 'torn.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{"format":'),
  });
  await page
    .getByText(/torn\.json\. The file is damaged or cut short\. Export it again\.$/)
    .waitFor();
});

test('the bare address opens the menu while a friend may be waiting in a room', async () => {
  const { storage } = await savedAt('classic-draw', () => true);
  const { room, entry } = JSON.parse(fixture('room-1'));
  const { page } = await open({ storage: { ...storage, rooms: { [room]: entry.value } } });
  expect(await stateOf(page)).toBe('menu');
  await button(page, 'Resume').waitFor();
});

test('Safari is told how to keep its results, once, and again in the statistics', async () => {
  const asSafari = () => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.storage.persist = async () => false;
  };
  const storage = { 'boneyard.statistics': fixture('statistics-1') };
  const { page } = await open({ storage, prepare: (context) => context.addInitScript(asSafari) });
  await page.getByRole('alert').getByText('Safari erases').waitFor();
  await reload(page);
  await button(page, 'Statistics').click();
  await page.locator('.at-risk').waitFor();
  expect(await page.getByText('Safari erases').count()).toBe(1);
});

test('a daily deal that was given up says so, can be shared later, and shows as done until midnight', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page } = await open({ permissions });
  await button(page, 'Daily deal').click();
  await button(page, 'Deal').click();
  await untilWaiting(page);
  await page.goBack();
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').click();
  await button(page, 'Give up').waitFor({ state: 'detached' });
  await reload(page);
  await page.getByRole('button', { name: /^Daily deal/ }).click();
  await page.getByText(/Done · Gave up at 0–\d+/).waitFor();
  await button(page, 'Share result').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /I gave up at .* against Hard\..*#daily=\d{4}-/,
  );
  await page.getByText('Copied').first().waitFor();
  await button(page, 'Close').click();
  const tick = page.locator('.lucide-calendar-check');
  await tick.waitFor();
  await page.clock.setFixedTime(Date.now() + 24 * 60 * 60 * 1000);
  await tick.waitFor({ state: 'detached' });
});

test('where the module cannot run, the page offers Medium, and the record says so', async () => {
  const { storage } = await savedAt('classic-draw', (hand) => hand.steps.length === 0, {
    level: 'hard',
    target: 5,
  });
  const { page } = await open({
    storage,
    prepare: (context) => context.route('**/*.wasm', (route) => route.abort()),
  });
  await Promise.all([playUntil(page, []), button(page, 'Use Medium').click()]);
  const { path, data } = await downloadRecord(page);
  expect(data.players[1].changes).toMatchObject([{ bot: 'medium' }]);
  expect(verify(path).status).toBe(0);
});
