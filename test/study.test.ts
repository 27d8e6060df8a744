import { seatViewOf } from '@boneyard/dealer';
import { formatPositionLink } from '@boneyard/engine';
import { expect, test } from 'vitest';
import { startSite } from './support/fixture.js';
import { button, playUntil, reload, stateOf, tilesIn } from './support/player.js';
import { positionAt, resume } from './support/positions.js';

const open = await startSite();
const hasChoice = ({ hand }) => hand.steps.length > 9 && hand.legal.length > 2;

test('a hand is entered by tapping its tiles, is analysed, and outlasts a reload', async () => {
  const { page, errors } = await open({ path: '?table=classic-block' });
  await button(page, 'Study').click();
  const own = ['6-6', '6-4', '5-4', '4-1', '3-1', '2-0', '1-1'];
  for (const name of [...own, 'Enter the plays']) await button(page, name).click();
  await page.click('[data-hand] [data-tile="6-6"]');
  await button(page, '6-3').click();
  await reload(page);
  await page.waitForSelector('[data-choice]');
  const choices = await page.$$eval('[data-choice]', (rows) =>
    rows.map((row) => row.dataset.choice.slice(0, 3)),
  );
  expect(choices.toSorted()).toEqual(['3-1', '6-4']);
  await page.waitForSelector('[data-holds="1"]');
  expect([await stateOf(page), errors]).toEqual(['study', []]);
});

test('a shared position is played on as practice, and leaves a waiting match alone', async () => {
  const { page, errors } = await open();
  const waiting = positionAt({ table: 'classic-draw' }, hasChoice);
  await resume(page, waiting);
  const view = seatViewOf(positionAt({ table: 'partners' }, hasChoice).shown);
  await page.evaluate((hash) => (location.hash = hash), formatPositionLink('', view));
  await button(page, 'Play from here').click();
  await page.waitForSelector('[data-state=yourTurn]');
  expect((await tilesIn(page, 'hand')).toSorted()).toEqual(view.tiles.toSorted());
  await playUntil(page, ['handOver']);
  await button(page, 'Options').click();
  await page.getByRole('button', { name: /^Menu/ }).click();
  await button(page, 'Resume').click();
  await page.waitForSelector('[data-state=yourTurn]');
  expect((await tilesIn(page, 'hand')).toSorted()).toEqual(waiting.shown.hand.tiles.toSorted());
  expect(errors).toEqual([]);
});

test('a position that no deal leads to is refused with its action', async () => {
  const { page } = await open();
  const view = seatViewOf(positionAt({ table: 'partners' }, hasChoice).shown);
  const link = formatPositionLink('', { ...view, actions: [...view.actions, view.actions[1]] });
  await page.evaluate((hash) => (location.hash = hash), link);
  expect(
    await page.getByRole('alert').filter({ hasText: 'could not be opened' }).textContent(),
  ).toContain(view.actions[1].slice(0, 3));
});
