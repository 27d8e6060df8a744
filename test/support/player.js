// A player who uses only the hooks that the page offers to tests.

import { readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const stateOf = (page) => page.getAttribute('[data-state]', 'data-state');
export const tilesIn = (page, place) =>
  page.$$eval(`[data-${place}] [data-tile]`, (tiles) => tiles.map((tile) => tile.dataset.tile));

export async function untilWaiting(page) {
  await page.waitForSelector(
    '[data-state=yourTurn], [data-state=handOver], [data-state=matchOver]',
    { timeout: 60_000 },
  );
  return stateOf(page);
}

export async function takeTurn(page) {
  const offered = page
    .locator('[data-hand] [aria-disabled=false]')
    .or(button(page, 'Draw'))
    .or(button(page, 'Pass'));
  await offered.first().click();
  const ghosts = page.locator('button[data-arm]');
  if (await ghosts.count()) await ghosts.last().click();
}

/** Plays on until the game reaches one of `states`, or `stop` says so on the player's turn. */
export async function playUntil(page, states, stop) {
  for (;;) {
    const state = await untilWaiting(page);
    if (states.includes(state) || state === 'matchOver') return state;
    if (state === 'handOver') await button(page, 'Next hand').click();
    else if (await stop?.()) return state;
    else await takeTurn(page);
  }
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const path = join(tmpdir(), `${crypto.randomUUID()}.json`);
  await file.saveAs(path);
  onTestFinished(() => rmSync(path));
  return { path, data: JSON.parse(readFileSync(path, 'utf8')) };
}

export async function downloadRecord(page) {
  await button(page, 'Fair shuffle').click();
  const record = await download(page, 'Download record');
  await button(page, 'Close').click();
  return record;
}

export const boxesOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const wasLaid = (page, { tile }) =>
  page.getByRole('log').getByText(`You laid ${tile} on the`).waitFor({ state: 'attached' });

/** A panel that has just closed steps back in the history, which aborts a reload that it overtakes. */
export const reload = (page) =>
  page.reload().catch((error) => {
    if (!error.message.includes('ERR_ABORTED')) throw error;
    return page.reload();
  });
