import { expect, test } from 'vitest';
import { savedAt, startSite } from './support/fixture.js';
import { button, reload, stateOf, untilWaiting } from './support/player.js';

const open = await startSite();

const LINK = '?table=dominican&lock=side&target=50';
const chosen = (page) => page.getByRole('button', { name: /All tables/ });
const openHouseRules = (page) => page.getByRole('button', { name: /House rules$/ }).click();
const target = (page) => page.getByLabel('Target score');
const row = (page, name) => page.getByRole('dialog').getByRole('button', { name });

test('a link to other rules opens the menu beside Resume, under their name', async () => {
  const { storage } = await savedAt('classic-draw', () => true);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page } = await open({ storage, permissions, path: `${LINK}&name=T%C3%ADa` });
  await chosen(page).getByText('Tía').waitFor();
  await openHouseRules(page);
  await button(page, 'Copy link').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('&name=T%C3%ADa');
  await button(page, 'Done').click();
  await button(page, 'Resume').click();
  await untilWaiting(page);
  await reload(page);
  await untilWaiting(page);

  const same = await open({ storage, path: '?table=classic-draw&level=hard' });
  expect(await stateOf(same.page)).not.toBe('menu');
});

test('kept rules change only by Update, which can be undone, as Start from can', async () => {
  const { page, errors } = await open({ path: `${LINK}&name=Ours` });
  await openHouseRules(page);
  await button(page, 'Forget').waitFor();
  await target(page).fill('70');
  await button(page, 'Update “Ours”').click();
  await button(page, 'Forget').waitFor();
  await button(page, 'Undo').click();
  await button(page, 'Update “Ours”').waitFor();

  await page.getByLabel('Start from').selectOption('cuban');
  expect(await button(page, 'Update “Ours”').count()).toBe(0);
  expect(await button(page, 'Keep').isDisabled()).toBe(true);
  await button(page, 'Undo').click();
  await expect.poll(() => target(page).inputValue()).toBe('70');
  await target(page).fill('50');
  await page.getByText('Kept among the tables as “Ours”.').waitFor();
  expect(errors).toEqual([]);
});

test('rules without a name are still there after another table has been looked at', async () => {
  const { page } = await open({ path: LINK });
  await chosen(page).click();
  await row(page, /^Cuban/).click();
  await chosen(page).click();
  await row(page, /^Dominican with house rules/).click();
  await chosen(page).getByText('Who wins a lock').waitFor();
});

test('rules that can hardly end are warned of, and Play says why it does not deal', async () => {
  const { page } = await open({ path: '?table=club-block-2&entry=50' });
  await openHouseRules(page);
  const warning = await page.locator('.panel-foot .wrong').innerText();
  await button(page, 'Done').click();
  await button(page, 'Play').click();
  await page.getByRole('alert').getByText(warning).waitFor();
  expect(await stateOf(page)).toBe('menu');
});
