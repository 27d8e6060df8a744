// What real browsers do to a page. Firefox and WebKit play in soak/engines.test.ts.

import { expect, test } from 'vitest';
import { startSite } from './support/fixture.js';
import { button, playUntil, tilesIn, untilWaiting } from './support/player.js';
import { positionAt, resume } from './support/positions.js';

const open = await startSite();

/** Runs in the page. Like Chrome's translator, it swaps each text node for <font>s, now and as they come. */
function translate() {
  const swap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, svg, [translate=no]')) continue;
      const [outer, inner] = [document.createElement('font'), document.createElement('font')];
      inner.textContent = text.data;
      outer.append(inner);
      text.replaceWith(outer);
    }
  };
  swap();
  setInterval(swap, 10);
}

test('under a translator a match is played to its end, and the text keeps up', async () => {
  const { page, errors } = await open();
  const position = positionAt({ table: 'classic-fives', target: 75 }, () => true);
  const shown = async () => {
    await page.getByRole('region', { name: 'Result' }).waitFor();
    return (await page.locator('main').innerText()).replaceAll(/\s/g, '');
  };
  await resume(page, position);
  await page.evaluate(translate);
  expect(await playUntil(page, ['handOver'])).toBe('handOver');
  await page.waitForSelector('.result font');
  const translated = await shown();
  await page.reload();
  await expect.poll(shown).toBe(translated);
  await page.evaluate(translate);
  expect(await playUntil(page, [])).toBe('matchOver');
  expect(errors).toEqual([]);
});

/** How light each pixel of a picture is, from darkest to lightest. */
function lightnessOf(page, picture) {
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      return Array.from(data)
        .filter((_, index) => index % 4 === 1)
        .toSorted((a, b) => a - b);
    },
    [...picture],
  );
}

test.each(['dark', 'light'])(
  'forced dark mode leaves black pips on ivory, under a %s scheme',
  async (colorScheme) => {
    const { page, context } = await open({ colorScheme, bypassCSP: true });
    await resume(
      page,
      positionAt({ table: 'classic-draw' }, ({ hand }) => hand.steps[0]?.action === '6-6'),
    );
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    await button(page, 'Options').click();
    await button(page, 'Settings').click();
    for (const theme of ['light', 'dark', 'auto']) {
      await page.getByRole('group', { name: 'Theme' }).locator(`[value=${theme}]`).check();
      const picture = await page
        .locator('[data-line] [data-tile="6-6"]')
        .screenshot({ style: 'dialog { display: none !important }' });
      const tile = await lightnessOf(page, picture);
      expect(tile[Math.round(tile.length * 0.08)], theme).toBeLessThan(60);
      expect(tile[Math.round(tile.length * 0.6)], theme).toBeGreaterThan(200);
    }
  },
);

/** Holds Enter on an element until `then` has happened, and a few repeats longer. */
async function holdEnter(page, element, then) {
  await element.focus();
  await page.keyboard.down('Enter');
  await then();
  for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
}

const playable = (page) => page.locator('[data-hand] [aria-disabled=false]');
const isOwnTurn = ({ hand }) => hand.turn === 0 && !hand.outcome;

test('Enter held on the winning tile does not go on to press Rematch', async () => {
  const { page } = await open();
  const wins = (now, next) =>
    isOwnTurn(now) && now.hand.legal.length === 1 && now.hand.legal[0] !== 'pass' && next.result;
  await resume(page, positionAt({ table: 'classic-block', target: 5 }, wins));
  await holdEnter(page, playable(page), () => page.waitForSelector('[data-next]:focus'));
  await button(page, 'Menu').click();
  await page.waitForSelector('[data-state=menu]');
  expect(await button(page, 'Resume').count()).toBe(0);
});

test('Enter held on Draw does not also lay the tile', async () => {
  const { page } = await open();
  const drawsOne = (now, next) =>
    isOwnTurn(now) && now.hand.legal[0] === 'draw' && /\d/.test(next.hand.legal[0]);
  const position = positionAt({ table: 'classic-draw' }, drawsOne);
  await resume(page, position);
  await holdEnter(page, button(page, 'Draw'), () => page.waitForSelector('[data-hand] :focus'));
  await page.reload();
  await untilWaiting(page);
  expect(await tilesIn(page, 'hand')).toHaveLength(position.shown.hand.tiles.length + 1);
});

test('four quick presses of Take back take back four, and a held one takes back one', async () => {
  const { page } = await open();
  const plays = ({ hand }) =>
    hand.steps.filter(({ seat, action }) => seat === 0 && /\d/.test(action));
  const position = positionAt(
    { table: 'classic-block' },
    (now) => isOwnTurn(now) && plays(now).length === 6 && now.hand.opener === 1,
  );
  await resume(page, position);
  const held = async () => (await tilesIn(page, 'hand')).length;
  await holdEnter(page, button(page, 'Take back'), () => expect.poll(held).toBe(2));
  await page.reload();
  await untilWaiting(page);
  expect(await held()).toBe(2);
  await button(page, 'Take back').focus();
  for (let press = 0; press < 4; press++) await page.keyboard.press('Enter');
  await expect.poll(held).toBe(6);
});
