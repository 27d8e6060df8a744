import { expect, test } from 'vitest';
import { legalActions } from '@boneyard/engine';
import { savedAt, startSite, stored } from './support/fixture.js';
import { button, stateOf, tilesIn, untilWaiting } from './support/player.js';

const open = await startSite();
const PLAYABLE = '[data-hand] [aria-disabled=false]';
const tilesOf = (hand) => legalActions(hand).map((action) => action.tile);
const [oneEnd, twoEnds, stuck] = await Promise.all([
  savedAt('club-fives-4', (hand) => hand.steps.length > 6 && tilesOf(hand).join().length === 3),
  savedAt(
    'club-fives-4',
    (hand) => tilesOf(hand).length === 2 && new Set(tilesOf(hand)).size === 1,
  ),
  savedAt('classic-draw', (hand) => legalActions(hand)[0].kind === 'draw'),
]);

/** A phone with motion on, and a finger that can be put down, moved and lifted. */
async function openPhone({ storage } = {}, options = {}) {
  const opened = await open({
    storage,
    settings: { pace: 'relaxed' },
    hasTouch: true,
    isMobile: true,
    ...options,
  });
  const screen = await opened.context.newCDPSession(opened.page);
  const finger = (type, point, timestamp) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [], timestamp });
  return { ...opened, finger };
}

async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The times are given, so that it is a double tap however busy the machine is. */
async function doubleTap(finger, point) {
  const start = Date.now() / 1000;
  for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    await finger(type, step % 2 === 0 && point, start + step * 0.06);
    await new Promise((resolve) => setTimeout(resolve, 60));
  }
}

/** Runs in the page: once the next tap is handled, notes where its slide ends, and in what state. */
function noteAnswer() {
  addEventListener('touchend', () => {
    const slide = document.getAnimations().find((each) => each.constructor === Animation);
    if (!slide) return (window.answer = 'none');
    const { currentTime, effect } = slide;
    slide.currentTime = effect.getTiming().duration - 1;
    const box = effect.target.getBoundingClientRect().toJSON();
    slide.currentTime = currentTime;
    const camera = document.querySelector('.camera').getBoundingClientRect();
    const { state } = document.querySelector('[data-state]').dataset;
    window.answer = { box, camera: camera.toJSON(), state };
  });
}

const inTiles = (box, camera) =>
  [box.x - camera.x, box.y - camera.y, box.width, box.height].map((px) => px / camera.width);

test('a tapped tile sets off before the table is drawn again, for the spot where it is laid', async () => {
  const { page, errors } = await openPhone(oneEnd);
  const [tile] = tilesOf(oneEnd.hand);
  await page.evaluate(noteAnswer);
  await page.tap(PLAYABLE);
  const { box, camera, state } = await page.evaluate(() => window.answer);
  expect(state).toBe('answering');
  const laid = await page
    .locator(`[data-line] [data-tile="${tile}"]`)
    .evaluate((each) =>
      [each, each.parentNode].map((part) => part.getBoundingClientRect().toJSON()),
    );
  expect(inTiles(box, camera)).toEqual(inTiles(...laid).map((each) => expect.closeTo(each, 1)));
  expect(await tilesIn(page, 'hand')).not.toContain(tile);
  expect(errors).toEqual([]);
});

test('with reduced motion, a tapped tile is laid and nothing slides', async () => {
  const { page } = await openPhone(oneEnd, { reducedMotion: 'reduce' });
  await page.evaluate(noteAnswer);
  await page.tap(PLAYABLE);
  expect(await page.evaluate(() => window.answer)).toBe('none');
  expect(await tilesIn(page, 'line')).toContain(tilesOf(oneEnd.hand)[0]);
});

test('a tile that fits two arms shows its ghosts as it is pressed, and a second tap puts it down', async () => {
  const { page, finger } = await openPhone(twoEnds);
  const ghosts = page.locator('[data-arm]');
  const point = await centreOf(page, PLAYABLE);
  const start = Date.now() / 1000;
  await finger('touchStart', point, start);
  await expect.poll(() => ghosts.count()).toBe(2);
  await finger('touchEnd', undefined, start + 0.06);
  expect(await ghosts.count()).toBe(2);
  await finger('touchStart', point, start + 1);
  await finger('touchEnd', undefined, start + 1.06);
  await expect.poll(() => ghosts.count()).toBe(0);
});

test('a finger that slides off a tile and lets go in the dock plays nothing', async () => {
  const { page, finger } = await openPhone(oneEnd);
  const { x, y } = await centreOf(page, PLAYABLE);
  await finger('touchStart', { x, y });
  for (const down of [20, 40]) await finger('touchMove', { x, y: y + down });
  await page.waitForSelector('[data-arm]');
  await finger('touchEnd');
  await page.waitForSelector('[data-arm]', { state: 'detached' });
  expect((await stored(page, 'match')).revision).toBe(1);
});

test('a double tap on a tile with two ghosts leaves it lifted', async () => {
  const { page, finger } = await openPhone(twoEnds);
  await doubleTap(finger, await centreOf(page, PLAYABLE));
  expect(await page.locator('[data-arm]').count()).toBe(2);
});

test('a tap on Draw takes one tile, and leaves nothing faded or in the air', async () => {
  const { page } = await openPhone(stuck);
  await button(page, 'Draw').tap();
  await expect.poll(() => tilesIn(page, 'hand')).toHaveLength(stuck.hand.held[0].length + 1);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await page.locator('.flying').count()).toBe(0);
  expect(await stateOf(page)).toBe('yourTurn');
});

test('a tap on Take back returns the tile, and leaves nothing faded', async () => {
  const { page, errors } = await openPhone(oneEnd);
  const [tile] = tilesOf(oneEnd.hand);
  await page.tap(PLAYABLE);
  await expect.poll(() => tilesIn(page, 'line')).toContain(tile);
  await button(page, 'Take back').tap();
  await expect.poll(() => tilesIn(page, 'hand')).toContain(tile);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await tilesIn(page, 'line')).toHaveLength(oneEnd.hand.line.plays.length);
  expect(errors).toEqual([]);
});

/** Runs in the page: where each held tile is, with its slide at the start and at the end. */
function noteSorting() {
  const placesAt = (share) =>
    Object.fromEntries(
      [...document.querySelectorAll('[data-hand] button')].map((held) => {
        const [slide] = held.getAnimations();
        if (slide) slide.currentTime = share * slide.effect.getTiming().duration;
        const { x, y } = held.getBoundingClientRect();
        return [held.dataset.tile, [x, y]];
      }),
    );
  const ends = () => [placesAt(0), placesAt(0.99)];
  window.sorting = { before: placesAt(0) };
  addEventListener('touchend', () => (window.sorting.early = ends()));
  new MutationObserver(() => (window.sorting.drawn = ends())).observe(
    document.querySelector('[data-hand]'),
    { childList: true },
  );
}

test('Sort slides each tile from its old place to its new one, on two rows too', async () => {
  const full = await savedAt('classic-draw', (hand) => hand.held[0].length === 21);
  const { page, errors } = await openPhone(full);
  await page.evaluate(noteSorting);
  await button(page, 'Sort').tap();
  const order = full.hand.held[0].toSorted().toReversed();
  await expect.poll(() => tilesIn(page, 'hand')).toEqual(order);
  const { before, early, drawn } = await page.evaluate(() => window.sorting);
  const places = Object.values(before).map((place) => place.map((px) => expect.closeTo(px, -0.5)));
  const ends = [full.hand.held[0], order].map((tiles) =>
    Object.fromEntries(tiles.map((tile, place) => [tile, places[place]])),
  );
  expect(early).toEqual(ends);
  expect(drawn).toEqual(ends);
  expect(errors).toEqual([]);
});

test('a tap on Hint shows the hint, and leaves nothing faded', async () => {
  const { page, errors } = await openPhone(oneEnd);
  await button(page, 'Hint').tap();
  await page.getByText('Hard would lay').waitFor();
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(errors).toEqual([]);
});

test('a panel opens and closes under a finger, and only a key brings out the focus ring', async () => {
  const { page } = await openPhone(oneEnd);
  const ring = () => page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle);
  await button(page, 'Options').tap();
  await page.getByRole('dialog').waitFor();
  expect(await ring()).toBe('none');
  await button(page, 'Close').tap();
  await expect.poll(() => page.locator('dialog, .dimmed').count()).toBe(0);
  expect(await ring()).toBe('none');
  await page.keyboard.press('Tab');
  expect(await ring()).toBe('solid');
});

test('a match is played to its end by touch, with motion on', { timeout: 240_000 }, async () => {
  const { page, errors } = await openPhone(undefined, {
    settings: { pace: 'quick', table: 'club-fives-2', target: 25 },
  });
  const offered = page.locator(`${PLAYABLE}, .dock .primary`);
  await offered.tap();
  while ((await untilWaiting(page)) !== 'matchOver') {
    const ghosts = page.locator('.arm');
    await ((await ghosts.count()) ? ghosts : offered).first().tap();
  }
  expect((await stored(page, 'statistics')).results).toHaveLength(1);
  await expect
    .poll(() => page.evaluate(() => document.getAnimations().length), { timeout: 10_000 })
    .toBe(0);
  expect(errors).toEqual([]);
});
