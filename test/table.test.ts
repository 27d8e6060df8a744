import { expect, test } from 'vitest';
import { legalActions } from '@boneyard/engine';
import { PHONE_TABLE } from '../packages/web/bench/tile-sizes.js';
import { savedAt, startSite } from './support/fixture.js';
import { button, stateOf, tilesIn, untilWaiting } from './support/player.js';
import { PHONE } from './support/site.js';

const open = await startSite();
const { hand, storage } = await savedAt('club-fives-4', (each) => {
  const plays = legalActions(each);
  return each.line.ends.length === 4 && plays.length === 2 && plays[0].tile === plays[1].tile;
});
const [first, second] = legalActions(hand);
const TILE = `[data-hand] [data-tile="${first.tile}"]`;
const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const boxesOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const wasLaid = (page, { tile, arm }) =>
  page.getByRole('log').getByText(`You laid ${tile} ${arm}`).waitFor({ state: 'attached' });

test('a tile that fits two arms shows two ghosts, each with a twin near the thumb', async () => {
  const { page } = await open({ storage });
  await page.click(TILE);
  expect(
    await page.$$eval('button[data-arm]', (ghosts) => ghosts.map((ghost) => ghost.dataset.arm)),
  ).toEqual([first.arm, second.arm]);
  for (const { top, width, height } of await boxesOf(page, '.dock button:not(.on-focus)')) {
    expect(top).toBeGreaterThan(PHONE.height / 2);
    expect(Math.max(width, height)).toBeGreaterThanOrEqual(44);
  }
  await page.getByRole('group', { name: 'Choose an end' }).getByRole('button').last().click();
  await wasLaid(page, second);
});

test("each other seat's initial is inside its tile, where no edge can cut it", async () => {
  const { page } = await open({ storage });
  const insets = await page.$$eval('.mark:not([data-letter=""])', (marks) =>
    marks.map((mark) => {
      const { top, right, bottom, left } = getComputedStyle(mark, '::after');
      return Math.min(...[top, right, bottom, left].map(parseFloat));
    }),
  );
  expect(insets.map((inset) => inset >= 0)).toEqual([true, true, true]);
});

test('the line has the room that the benchmark of tile sizes assumes', async () => {
  const { page } = await open({ storage });
  const [{ width, height }] = await boxesOf(page, '[data-line]');
  expect(width).toBe(PHONE_TABLE.width);
  expect(height).toBeGreaterThanOrEqual(PHONE_TABLE.height);
});

test('a tile dragged to a ghost is laid there', async () => {
  const { page } = await open({ storage });
  await page.hover(TILE);
  await page.mouse.down();
  await page.mouse.move(180, 420, { steps: 4 });
  await page.mouse.move(...centreOf(await page.locator(`[data-arm=${second.arm}]`).boundingBox()), {
    steps: 4,
  });
  await page.mouse.up();
  await wasLaid(page, second);
});

test('by touch, a tap lifts a tile, and a pinch zooms the line until it is fitted again', async () => {
  const { page, context } = await open({ storage, hasTouch: true, isMobile: true });
  const side = async () => Math.round((await boxesOf(page, '[data-line] [data-tile]'))[0].width);
  await expect.poll(side).toBeGreaterThan(15);
  const fitted = await side();
  const screen = await context.newCDPSession(page);
  const touch = (type, gap) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: gap
        ? [
            { x: 180 - gap, y: 220, id: 0 },
            { x: 180 + gap, y: 220, id: 1 },
          ]
        : [],
    });
  await touch('touchStart', 30);
  for (const gap of [40, 55, 70]) await touch('touchMove', gap);
  await touch('touchEnd');
  await expect.poll(side).toBeGreaterThan(1.5 * fitted);
  await button(page, 'Fit').tap();
  await expect.poll(side).toBe(fitted);
  await page.tap(TILE);
  await page.tap(`[data-arm=${first.arm}]`);
  await wasLaid(page, first);
});

test('with "Confirm each play", even a tile that fits one arm shows its ghost first', async () => {
  const single = await savedAt(
    'classic-block',
    (each) =>
      each.steps.length > 0 && legalActions(each).length === 1 && legalActions(each)[0].tile,
  );
  const { page } = await open({ storage: single.storage, settings: { confirm: true } });
  await page.click('[data-hand] [aria-disabled=false]');
  await page.click('button[data-arm]');
  await wasLaid(page, legalActions(single.hand)[0]);
});

test('a double tap, the back button and turning the phone do nothing harmful', async () => {
  const { page, errors } = await open({ storage, settings: { pace: 'steady' } });
  await page.dblclick(TILE);
  expect(await page.locator('[data-arm]').count()).toBe(2);
  await button(page, 'Options').click();
  await page.goBack();
  await page.waitForSelector('dialog', { state: 'detached' });
  await page.setViewportSize({ width: 844, height: 390 });
  await page.dblclick(`[data-arm=${first.arm}]`);
  await untilWaiting(page);
  expect(await tilesIn(page, 'hand')).toEqual(hand.held[0].filter((tile) => tile !== first.tile));
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(390);
  expect(errors).toEqual([]);
});

test('a hand of 21 tiles fits the screen, and sorts on request', async () => {
  const full = await savedAt('classic-draw', (each) => each.held[0].length === 21);
  const { page } = await open({ storage: full.storage });
  await button(page, 'Sort').click();
  expect(await tilesIn(page, 'hand')).toEqual(full.hand.held[0].toSorted().toReversed());
  for (const { top, bottom, width, height } of await boxesOf(page, '[data-hand] button')) {
    expect([top > PHONE.height / 2, bottom < PHONE.height, width >= 24, height >= 44]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  }
});

test('one setting draws for the player', async () => {
  const stuck = await savedAt('classic-draw', (each) => legalActions(each)[0].kind === 'draw');
  const { page } = await open({ storage: stuck.storage, settings: { autoDraw: true } });
  await page.waitForSelector('[data-hand] [aria-disabled=false]');
  expect(await stateOf(page)).toBe('yourTurn');
  expect((await tilesIn(page, 'hand')).length).toBeGreaterThan(stuck.hand.held[0].length);
});
