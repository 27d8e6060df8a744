// What an address opens, where Back goes, and the way on after a failure.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatLink } from '@boneyard/engine';
import { startSite } from './support/fixture.js';
import { button, reload, stateOf, tilesIn, untilWaiting } from './support/player.js';

const open = await startSite();
const record = JSON.parse(readFileSync('packages/web/test/fixtures/record-1.json', 'utf8'));

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const untilClosed = (page) =>
  page.waitForFunction(() => !document.querySelector('dialog') && !location.hash);

async function inMatch(options) {
  const opened = await open(options);
  await button(opened.page, 'Play').click();
  await untilWaiting(opened.page);
  return { ...opened, held: await tilesIn(opened.page, 'hand') };
}

test('a query chooses on the menu, until the player chooses otherwise', async () => {
  const { page } = await open({ path: '?table=dominican&level=hard&lock=side&target=77' });
  await button(page, /^Dominican with house rules/).waitFor();
  await page.getByText('To 77').waitFor();
  expect(await radio(page, 'Hard').isChecked()).toBe(true);
  await radio(page, 'Casual').check();
  await page.waitForFunction(() => !location.search);
  await reload(page);
  await button(page, /^Dominican with house rules/).waitFor();
  expect(await radio(page, 'Casual').isChecked()).toBe(true);
});

test('a rule that is refused is named with what it allows, and the table still opens', async () => {
  const { page } = await open({ path: '?table=cuban&lock=<b>never' });
  await page
    .getByRole('alert')
    .getByText(/lock.*<b>never|<b>never.*lock/i)
    .waitFor();
  expect(await page.getByRole('alert').first().textContent()).toContain('side');
  await button(page, /^Cuban/).waitFor();
});

test('a match resumes with no tap under a query for its own rules, and Back closes a panel and then the table', async () => {
  const { page, held } = await inMatch();
  await page.goto(`${page.url()}?table=classic-draw&level=hard`);
  await untilWaiting(page);
  expect(await tilesIn(page, 'hand')).toEqual(held);
  await button(page, 'Fair shuffle').click();
  await page.waitForFunction(() => history.state.layers === 2);
  await page.goBack();
  await untilClosed(page);
  expect(await stateOf(page)).toBe('yourTurn');
  await page.goBack();
  await button(page, 'Resume').click();
  await untilWaiting(page);
  expect(await tilesIn(page, 'hand')).toEqual(held);
});

test('Play says that a match is waiting, and the menu can give it up', async () => {
  const { page } = await inMatch();
  await page.goBack();
  await button(page, 'Play').click();
  await page.getByRole('dialog', { name: 'A match is waiting' }).waitFor();
  await button(page, 'Give up and start another').click();
  await untilWaiting(page);
  await page.goBack();
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').click();
  await button(page, 'Resume').waitFor({ state: 'detached' });
  await button(page, 'Statistics').click();
  await expect.poll(() => page.getByRole('button', { name: /given up|gave up/i }).count()).toBe(2);
});

test('a shared match opens beside a match in play, stays through a reload, and closes for good', async () => {
  const { page, held } = await inMatch();
  await page.goto(formatLink(page.url(), record));
  await button(page, 'Review').waitFor();
  await reload(page);
  await button(page, 'Review').waitFor();
  await button(page, 'Close').click();
  await untilClosed(page);
  await reload(page);
  await untilWaiting(page);
  expect([await tilesIn(page, 'hand'), await page.getByRole('dialog').count()]).toEqual([held, 0]);
});

test('a record opened from a file stays open through a reload', async () => {
  const { page } = await open();
  await button(page, 'Fair shuffle').click();
  await page.getByLabel('Open a record').setInputFiles('packages/web/test/fixtures/record-1.json');
  await page.waitForFunction(() => location.hash);
  await reload(page);
  await button(page, 'Review').waitFor();
});

test('a link to a daily deal deals it, and one with no real date says so', async () => {
  const { page } = await open({ path: '#daily=2026-02-30' });
  await page.getByText('This link has no date like 2027-01-31.').waitFor();
  await page.evaluate(() => (location.hash = '#daily=2026-02-28.'));
  await button(page, 'Deal').click();
  await untilWaiting(page);
  await untilClosed(page);
  await page.goBack();
  await page.getByText('Daily deal, Feb 28').waitFor();
});

test('a screen that fails keeps the match, and offers a way on', async () => {
  const { page, held } = await inMatch();
  await page.goBack();
  await button(page, 'Resume').waitFor();
  await page.evaluate(() => {
    const create = document.createElement;
    document.createElement = function (name) {
      if (name === 'nav' && !window.isMended) throw new Error('planted');
      return create.call(this, name);
    };
  });
  await button(page, 'Resume').click();
  await page.getByText('Something went wrong').waitFor();
  await page.evaluate(() => (window.isMended = true));
  await button(page, 'Carry on').click();
  await untilWaiting(page);
  expect(await tilesIn(page, 'hand')).toEqual(held);
});

test('a panel that cannot be fetched leaves the menu working', async () => {
  const { page, context } = await open();
  await context.route('**/SettingsPanel*', (route) => route.abort());
  await button(page, 'Settings').click();
  await page.getByRole('dialog', { name: 'That could not be opened' }).waitFor();
  await button(page, 'Close').click();
  await button(page, 'Play').click();
  await untilWaiting(page);
});
