import { expect, test } from 'vitest';
import { parseAction } from '@boneyard/engine';
import { startSite } from './support/fixture.js';
import { boxesOf, button, centreOf, tilesIn, untilWaiting, wasLaid } from './support/player.js';
import { fitsTwoArms, positionAt, resume } from './support/positions.js';

const open = await startSite();
const PLAYABLE = '[data-hand] [aria-disabled=false]';
const table = 'club-fives-4';
const oneArm = positionAt(
  { table },
  ({ hand }) =>
    hand.steps.length > 6 && hand.tiles.length > 2 && /^\S+ \w+$/.test(hand.legal.join()),
);
const twoArms = positionAt({ table }, fitsTwoArms);
const onlyPlay = parseAction(oneArm.shown.hand.legal[0]);

/** A phone with motion on, and fingers that can be put down, moved and lifted. */
async function openPhone(position, options = {}) {
  const opened = await open({
    settings: { pace: 'relaxed', coach: false },
    hasTouch: true,
    isMobile: true,
    ...options,
  });
  await resume(opened.page, position);
  await opened.page.waitForSelector('[data-line] [data-tile]');
  const screen = await opened.context.newCDPSession(opened.page);
  const touch = (type, touchPoints = [], timestamp) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  return { ...opened, touch };
}

/** Runs in the page: notes where the face of each tile that slides sets off from. */
function noteSlides() {
  const { animate } = Element.prototype;
  window.slides = {};
  Element.prototype.animate = function (...terms) {
    const animation = animate.apply(this, terms);
    const { x, y, width, height } = this.getBoundingClientRect();
    window.slides[this.parentElement.dataset.tile] ??= { x: x + width / 2, y: y + height / 2 };
    return animation;
  };
}

const near = ({ x, y }) => ({ x: expect.closeTo(x, -1.3), y: expect.closeTo(y, -1.3) });

test('a tapped tile slides from the rack to the line, and Take back returns it', async () => {
  const { page, errors } = await openPhone(oneArm);
  const held = await centreOf(page, PLAYABLE);
  await page.evaluate(noteSlides);
  await page.tap(PLAYABLE);
  await wasLaid(page, onlyPlay);
  expect((await page.evaluate(() => window.slides))[onlyPlay.tile]).toEqual(near(held));
  await button(page, 'Take back').tap();
  await expect.poll(() => tilesIn(page, 'hand')).toEqual(oneArm.shown.hand.tiles);
  expect(errors).toEqual([]);
});

test('with reduced motion, a tapped tile is laid and nothing slides', async () => {
  const { page } = await openPhone(oneArm, { reducedMotion: 'reduce' });
  await page.evaluate(noteSlides);
  await page.tap(PLAYABLE);
  await wasLaid(page, onlyPlay);
  expect(await page.evaluate(() => [window.slides, document.getAnimations()])).toEqual([{}, []]);
});

test('Sort slides each tile from its old place, on two rows too', async () => {
  const full = positionAt({ table: 'classic-draw' }, ({ hand }) => hand.tiles.length > 14);
  const { page } = await openPhone(full);
  const { tiles } = full.shown.hand;
  const moved = tiles.filter((tile, place) => tiles.toSorted().toReversed()[place] !== tile);
  const places = [];
  for (const tile of moved)
    places.push([tile, near(await centreOf(page, `[data-hand] [data-tile="${tile}"]`))]);
  await page.evaluate(noteSlides);
  await button(page, 'Sort').tap();
  await expect.poll(() => page.evaluate(() => window.slides)).toEqual(Object.fromEntries(places));
});

test('a double tap leaves a tile lifted, and a later tap puts it down', async () => {
  const { page, touch } = await openPhone(twoArms);
  const point = await centreOf(page, PLAYABLE);
  // The times are given, so that they hold however busy the machine is.
  const start = Date.now() / 1000;
  const tapAt = async (seconds) => {
    await touch('touchStart', [point], start + seconds);
    await touch('touchEnd', [], start + seconds + 0.06);
  };
  for (const seconds of [0, 0.12]) await tapAt(seconds);
  await expect.poll(() => page.locator('[data-arm]').count()).toBe(2);
  await tapAt(2);
  await expect.poll(() => page.locator('[data-arm]').count()).toBe(0);
});

test('a finger that slides off a tile and lets go in the dock plays nothing', async () => {
  const { page, touch } = await openPhone(oneArm);
  const { x, y } = await centreOf(page, PLAYABLE);
  await touch('touchStart', [{ x, y }]);
  for (const down of [20, 40]) await touch('touchMove', [{ x, y: y + down }]);
  await page.waitForSelector('[data-arm]');
  await touch('touchEnd');
  await page.waitForSelector('[data-arm]', { state: 'detached' });
  expect(await untilWaiting(page)).toBe('yourTurn');
  expect(await tilesIn(page, 'hand')).toEqual(oneArm.shown.hand.tiles);
});

test('a pinch magnifies the line, until the next tile is laid', async () => {
  const { page, touch } = await openPhone(oneArm);
  const side = async () =>
    Math.min(...(await boxesOf(page, '[data-line] [data-tile]')).map(({ width }) => width));
  const fitted = await side();
  const fingers = (gap) => [-1, 1].map((way, id) => ({ x: 180 + way * gap, y: 220, id }));
  await touch('touchStart', fingers(30));
  for (const gap of [40, 55, 70]) await touch('touchMove', fingers(gap));
  await touch('touchEnd');
  await expect.poll(side).toBeGreaterThan(1.5 * fitted);
  await page.tap(PLAYABLE);
  await page.waitForSelector('.magnified', { state: 'detached' });
});
