import { expect, test } from 'vitest';
import { startSite } from './support/fixture.js';
import {
  button,
  downloadRecord,
  playUntil,
  reload,
  stateOf,
  tilesIn,
  untilWaiting,
} from './support/player.js';

const open = await startSite();

const panel = (page) => page.locator('dialog[open]').last();
const chosen = (page) => page.getByRole('button', { name: /All tables/ });
const openHouseRules = (page) => page.getByRole('button', { name: /House rules$/ }).click();
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const textOf = (locator) => expect.poll(() => locator.innerText(), { timeout: 10_000 });

async function lay(page, tile, arm) {
  await page.click(`[data-hand] [data-tile="${tile}"][aria-disabled=false]`);
  if (arm) await page.locator(`button[data-arm=${arm}]`).first().click();
}

test('the browser of tables suggests the region’s, says how long each takes, and remembers the choice', async () => {
  const { page, errors } = await open({ locale: 'en-JM' });
  await textOf(chosen(page)).toMatch(/^Six-Love/);
  await chosen(page).click();
  const rowOf = (name) => panel(page).getByRole('button', { name }).first();
  await textOf(panel(page).locator('section').first()).toMatch(/Jamaica\s+Six-Love/);
  const rows = await panel(page).locator('section ~ section li').allInnerTexts();
  expect(rows).toHaveLength(18);
  for (const row of rows.filter((text) => !text.includes('Mexican Train')))
    expect(row).toMatch(/About \d+ hands, \d+ min/);
  await textOf(rowOf(/^Classic All Fives/)).toContain('No spinner');
  await textOf(rowOf(/^Club All Fives/)).toContain('Spinner');
  await rowOf(/^Cuban/).click();
  await button(page, 'Play').click();
  await untilWaiting(page);
  expect(await tilesIn(page, 'hand')).toHaveLength(10);
  expect(errors).toEqual([]);
});

test('house rules are named, kept over a reload and shared as a link that plays by them', async () => {
  const { page, errors } = await open({
    path: '?table=dominican',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await openHouseRules(page);
  await radio(page, 'Lightest side').check();
  await page.getByLabel('Target score').fill('50');
  await page.getByLabel(/^Name these rules/).fill('<b>Tía Rosa</b>');
  await button(page, 'Keep').click();
  await button(page, 'Forget').waitFor();
  await button(page, 'Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'Reset').click();
  await reload(page);
  await chosen(page).click();
  await panel(page).getByRole('button', { name: '<b>Tía Rosa</b>' }).click();
  await textOf(chosen(page)).toMatch(/<b>Tía Rosa<\/b>\s+Changed: Who wins a lock/);

  const { page: friend } = await open({ path: new URL(link).search });
  await button(friend, 'Play').click();
  await playUntil(friend, ['handOver']);
  const { data } = await downloadRecord(friend);
  expect(data).toMatchObject({ table: 'dominican', target: 50, house: { lock: 'side' } });
  expect(errors).toEqual([]);
});

test('a refused combination cannot be chosen, and a number out of range is undone', async () => {
  const { page } = await open({ path: '?table=cuban' });
  await openHouseRules(page);
  expect(await radio(page, '11').isDisabled()).toBe(true);
  await textOf(page.locator('[data-rule=tiles]')).toContain('Double-nine deals at most ten tiles');
  await page.getByText('Opening and playing').click();
  expect(await page.getByRole('switch', { name: 'Draw when stuck' }).isDisabled()).toBe(true);
  const target = page.getByLabel('Target score');
  await target.click();
  await target.pressSequentially('5000');
  await textOf(panel(page)).toContain('Type a whole number from 1 to 1000.');
  await target.blur();
  await expect.poll(() => target.inputValue()).toBe('100');
});

test('choosing Partners and going back keeps the earlier choices, and the help follows them', async () => {
  const { page } = await open({ path: '?table=club-draw-3&lock=locker&target=50' });
  await radio(page, 'Partners').check();
  await textOf(chosen(page)).toMatch(/^Partners/);
  await radio(page, 'Draw').check();
  await textOf(chosen(page)).toMatch(/^Club Draw, 3 players with house rules/);
  await button(page, 'Rules and tips').click();
  await textOf(panel(page)).toContain('The first to 50 wins');
  await textOf(panel(page).locator('section mark')).toContain(
    'Whoever laid the last tile wins a lock',
  );
});

test('a bad rule in an address is named with what it allows', async () => {
  const { page } = await open({ path: '?table=dominican&lock=sides' });
  await textOf(page.locator('body')).toContain('“lock” must be side, seat, locker, or nobody');
  await textOf(chosen(page)).toMatch(/^Dominican\n/);
});

test('a table’s lesson follows its house rules, and leads to a match', async () => {
  const { page, errors } = await open({ path: '?table=dominican&allPass=30' });
  await button(page, 'Learn in 60 seconds').click();
  await panel(page)
    .getByRole('button', { name: /^Dominican with house rules/ })
    .click();
  const said = [];
  for (let card = 1; card <= 5; card++) {
    await page.getByText(`${card} of 5`).waitFor();
    while (!(await button(page, 'Next').isVisible())) {
      await page.locator('.answers [aria-disabled=false]').first().click();
    }
    said.push(await panel(page).innerText());
    await button(page, 'Next').click();
    await page.waitForURL(new RegExp(`#lesson=dominican.${card}$`));
    if (card === 2) await reload(page);
  }
  expect(said.join()).toContain('Pase corrido: +30.');
  await button(page, 'Play this table').click();
  await untilWaiting(page);
  expect(await tilesIn(page, 'hand')).toHaveLength(7);
  expect(errors).toEqual([]);
});

test('a guided hand of All Fives is played through a wrong play and a reload, and leads on', async () => {
  const { page, errors } = await open({ path: '?table=classic-fives' });
  await button(page, 'Learn in 60 seconds').click();
  await page.getByRole('button', { name: /^Learn All Fives A guided/ }).click();
  await lay(page, '5-5');
  await lay(page, '5-4');
  await button(page, 'Try again').click();
  await page.getByText('2 of 4').waitFor();
  await lay(page, '5-2');
  await page.getByText('3 of 4').waitFor();
  await page.waitForURL(/5-2_right\../);
  await reload(page);
  await page.getByText('3 of 4').waitFor();
  await lay(page, '4-4');
  await page.getByText('That is All Fives').waitFor();
  await button(page, 'Next: Learn All Fives, with the spinner').click();
  await page.getByText('1 of 5').waitFor();
  await button(page, 'Skip').click();
  await expect.poll(() => stateOf(page)).toBe('menu');
  expect(errors).toEqual([]);
});
