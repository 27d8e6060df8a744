import { expect, test } from 'vitest';
import { commandAt } from './support/command.js';
import { startSite } from './support/fixture.js';
import { button, download, downloadRecord, playUntil, tilesIn } from './support/player.js';
import { positionAt, resume } from './support/positions.js';

const open = await startSite();
const verify = commandAt('dist/bin/boneyard-verify.js');

const choosesFirst = ({ hand }) => hand.steps.length === 0 && hand.legal.length > 1;

test('a hand of trains against Hard is coached, reviewed, verified, stored and taken to another browser', async () => {
  const { page, errors } = await open({ settings: { coach: true } });
  const terms = { table: 'mexican-train', house: { set: 'double-nine', tiles: 6 }, target: 1 };
  await resume(page, positionAt({ ...terms, level: 'hard' }, choosesFirst));
  await playUntil(page, []);
  await page.locator('.coach-strip [data-grade]').waitFor({ state: 'attached' });

  const { path, data } = await downloadRecord(page);
  expect(data).toMatchObject({ version: 3, table: 'mexican-train', target: 1 });
  expect(verify(path, '--require-audit', '--json').json()).toMatchObject({
    ok: true,
    audited: true,
  });

  await button(page, 'Review').click();
  await page.getByRole('heading', { name: 'Accuracy' }).waitFor();
  expect(await page.locator('.accuracies dd').count()).toBe(4);
  expect(await page.locator('dialog').getByText('Puzzles').count()).toBe(0);
  await button(page, 'Close').click();

  await button(page, 'Menu').click();
  await button(page, 'Statistics').click();
  const backup = await download(page, 'Export');
  const other = await open();
  await button(other.page, 'Statistics').click();
  await other.page.getByLabel('Import').setInputFiles(backup.path);
  await other.page.locator('.past-matches button', { hasText: 'Mexican Train' }).click();
  await other.page
    .getByText(/^Computer audited/)
    .first()
    .waitFor();
  expect([...errors, ...other.errors]).toEqual([]);
});

test('a hint builds a train in the planned row, which one tap then lays', async () => {
  const position = positionAt({ table: 'mexican-train' }, choosesFirst);
  const { page } = await open();
  await resume(page, position);
  await button(page, 'Hint').click();
  await page.locator('[data-row=train] .hinted:first-of-type').waitFor();
  const planned = await tilesIn(page, 'row=train');
  expect(planned.length).toBeGreaterThan(1);
  await button(page, 'Lay my train').click();
  const laid = async () => (await tilesIn(page, 'train=seat-0')).slice(0, planned.length);
  await expect.poll(laid, { timeout: 20_000 }).toEqual(planned);
});
