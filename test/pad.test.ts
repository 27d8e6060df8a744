import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startSite } from './support/fixture.js';
import { button, download, reload, stateOf } from './support/player.js';

const open = await startSite();
const totals = (page) => expect.poll(() => page.locator('[data-total]').allTextContents());

async function startPad(path) {
  const opened = await open({ path });
  await button(opened.page, 'Keep score').click();
  await button(opened.page, 'Start').click();
  return opened;
}

async function enter(page, side, ...keys) {
  await page.click(`button[data-side="${side}"]`);
  for (const key of keys) await button(page, key).click();
}

test('a hand takes four taps, is rounded by the rules, can be changed, and outlasts a reload', async () => {
  const { page, errors } = await startPad('?table=partners-fives');
  await enter(page, 0, 'Count of 5');
  await enter(page, 1, '2', '3', 'Add');
  await totals(page).toEqual(['0', '25']);
  await page.getByText('lost: it takes 10 to start').waitFor();
  await page.getByText('23, to the nearest five').click();
  await button(page, 'Tiles').click();
  for (const key of ['6-6', '6-5', '4-2', 'Save']) await button(page, key).click();
  await totals(page).toEqual(['0', '30']);
  await page.getByText('29, to the nearest five').click();
  await button(page, 'Remove').click();
  await totals(page).toEqual(['0', '0']);
  await button(page, 'Undo').click();
  await totals(page).toEqual(['0', '30']);
  await reload(page);
  await totals(page).toEqual(['0', '30']);
  expect([await stateOf(page), errors]).toEqual(['scorePad', []]);
});

test('a count that is opened and saved stays a count, and Undo works after a reload', async () => {
  const { page } = await startPad('?table=classic-fives');
  await enter(page, 0, 'Count of 15');
  await page.locator('.pad-rows button').click();
  await enter(page, 1, 'Save');
  await totals(page).toEqual(['0', '15']);
  await reload(page);
  await button(page, 'Undo').click();
  await totals(page).toEqual(['0', '0']);
});

test('at trains a player has one score in each hand', async () => {
  const { page } = await startPad('?table=mexican-train&seats=2');
  await enter(page, 0, '7', 'Add');
  await page.waitForSelector('[data-side="0"][aria-disabled=true]');
  await enter(page, 1, 'Add');
  await enter(page, 0, '5', 'Add');
  await totals(page).toEqual(['12', '0']);
});

test('a point is one tap, the scores return to love, and the evening keeps a tally', async () => {
  const { page } = await startPad('?table=six-love&target=2');
  for (const [side, after] of [
    [0, '1,0'],
    [1, '0,0'],
    [1, '0,1'],
    [1, '0,2'],
  ]) {
    await enter(page, side);
    await totals(page).toEqual(after.split(','));
  }
  await page.getByRole('heading', { name: 'Winner: Them' }).waitFor();
  await button(page, 'Next match').click();
  await totals(page).toEqual(['0', '0']);
  for (const score of ['1', '2']) {
    await enter(page, 1);
    await totals(page).toEqual(['0', score]);
  }
  await page.getByText(/Matches won: Us.0 · Them.2/).waitFor();
});

test('a pad of version 1 comes in with a backup, is listed, and goes out with the next', async () => {
  const path = 'packages/web/test/fixtures/pads-1.json';
  const { page } = await open();
  await button(page, 'Statistics').click();
  await page.getByLabel('Import').setInputFiles(path);
  await expect
    .poll(async () => (await download(page, 'Export')).data.pads)
    .toEqual(JSON.parse(readFileSync(path, 'utf8')).pads);
  await button(page, 'Close').click();
  await button(page, 'Keep score').click();
  await page.getByRole('button', { name: /^Us.95 · Them.25/ }).click();
  await totals(page).toEqual(['95', '25']);
});
