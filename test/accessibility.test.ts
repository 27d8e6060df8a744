import axe from 'axe-core';
import { expect, test } from 'vitest';
import { legalActions } from '@boneyard/engine';
import { savedAt, startSite } from './support/fixture.js';
import { button, playUntil, stateOf, untilWaiting } from './support/player.js';

const open = await startSite();
const { storage } = await savedAt(
  'club-fives-4',
  (hand) => hand.line.ends.length === 4 && legalActions(hand).length > 2,
);

/** Calls `look` on every screen of the game. */
async function tour(page, look) {
  const through = async (opener, ...tabs) => {
    await page.getByRole('button', { name: opener }).last().click();
    await page.waitForFunction(() => !document.querySelector('progress'));
    await look(opener);
    for (const tab of tabs) {
      await page.getByRole('radio', { name: tab }).check();
      await look(tab);
    }
    await button(page, 'Close').click();
  };
  await look('a turn');
  await page.locator('[data-hand] [aria-disabled=false]').first().click();
  await look('ghosts');
  await page.keyboard.press('Escape');
  await through('Score sheet');
  await through('Options');
  await playUntil(page, ['handOver']);
  await look('the end of a hand');
  await through('Fair shuffle');
  await through('Review', 'Each play', 'Try again');
  await playUntil(page, []);
  await look('the end of the match');
  await button(page, 'Menu').click();
  await look('the menu');
  for (const opener of ['Fair shuffle', 'Daily deal', 'Statistics', 'Settings'])
    await through(opener);
  await through('Rules and tips', 'Tips', 'FAQ');
  await button(page, 'Learn in 60 seconds').click();
  await untilWaiting(page);
  await look('a lesson');
}

const settings = { confirm: true, tracker: true };

test.each(['light', 'dark'])('axe finds nothing on any screen in the %s theme', async (theme) => {
  const { page } = await open({ storage, settings: { ...settings, theme } });
  await page.evaluate(axe.source);
  const found = [];
  await tour(page, async (screen) => {
    const { violations } = await page.evaluate(() =>
      window.axe.run({ rules: { 'target-size': { enabled: true } } }),
    );
    found.push(...violations.map(({ id, nodes }) => `${screen}: ${id} in ${nodes[0].html}`));
  });
  expect(found).toEqual([]);
});

test('with text at 200%, no screen scrolls sideways', async () => {
  const { page } = await open({ storage, settings });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const found = [];
  await tour(page, async (screen) => {
    const spills = await page.$$eval('.dock, .seats, .hero, .panel-body, .result-body', (parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.className),
    );
    found.push(...spills.map((part) => `${screen}: ${part}`));
  });
  expect(found).toEqual([]);
});

test('a whole match is played by keyboard alone, and announced', async () => {
  const { page } = await open({ settings: { table: 'club-fives-2', target: 60 } });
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
    /You were dealt .* opened with \d-\d.*Open ends: left \d, right \d\. Count \d+\./,
  );
  await tabTo('Read the table');
  await page
    .getByRole('status')
    .getByText(/Open ends: .* The boneyard holds \d+\. You \d+, Computer \d+, to 60\./)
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
