// The gallery runs axe on every screen, and looks at each with text at 200%.

import { expect, test } from 'vitest';
import { legalActions } from '@boneyard/engine';
import { savedAt, startSite } from './support/fixture.js';
import { stateOf, untilWaiting } from './support/player.js';

const open = await startSite();
const { storage } = await savedAt(
  'club-fives-4',
  (hand) => hand.line.ends.length === 4 && legalActions(hand).length > 2,
);

test('a whole match is played by keyboard alone, and announced', async () => {
  const { page } = await open({ settings: { table: 'club-fives-2', target: 30 } });
  const tabTo = async (name) => {
    while ((await page.evaluate(() => document.activeElement.textContent)) !== name)
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  };
  await tabTo('Play');
  // The focus is always put on the next thing to do.
  while ((await untilWaiting(page)) !== 'matchOver') {
    await page.waitForSelector('[data-next]:focus, [data-hand] [aria-disabled=false]:focus');
    await page.keyboard.press('Enter');
  }
  expect(await page.getByRole('log').textContent()).toMatch(
    /You were dealt .* opened with \d-\d.*Open ends: \d and \d\. Count \d+\./,
  );
  await tabTo('Read the table');
  await page
    .getByRole('status')
    .getByText(/Open ends: .* The boneyard holds \d+\. You \d+, Michi \d+\. The target is 30\./)
    .waitFor({ state: 'attached' });
  expect(await stateOf(page)).toBe('matchOver');
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with the motion preference "%s", tiles move: %s', async (reducedMotion, moves) => {
  const { page } = await open({
    storage,
    settings: { pace: 'steady', confirm: true },
    reducedMotion,
  });
  await page.locator('[data-hand] [aria-disabled=false]').first().click();
  const animations = await page
    .locator('[data-arm]')
    .first()
    .evaluate(async (ghost) => {
      ghost.click();
      await new Promise(requestAnimationFrame);
      return document.getAnimations().length;
    });
  expect(animations > 0).toBe(moves);
});
