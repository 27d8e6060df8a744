import { expect, test } from 'vitest';
import { parseAction, TABLES } from '@boneyard/engine';
import { feltOn } from '../packages/web/bench/tile-sizes.js';
import SAVED from '../packages/web/test/fixtures/hard-positions-1.json';
import { startSite } from './support/fixture.js';
import {
  boxesOf,
  button,
  centreOf,
  stateOf,
  takeTurn,
  tilesIn,
  untilWaiting,
  wasLaid,
} from './support/player.js';
import { fitsTwoArms, positionAt, resume } from './support/positions.js';
import { PHONE } from './support/site.js';

const open = await startSite();
const SHORT = { width: 375, height: 553 };
const twoArms = positionAt({ table: 'club-fives-4' }, fitsTwoArms);
const [first, second] = twoArms.shown.hand.legal.map(parseAction);
const TILE = `[data-hand] [data-tile="${first.tile}"]`;

async function openAt(position, options) {
  const opened = await open(options);
  await resume(opened.page, position);
  await untilWaiting(opened.page);
  return opened;
}

const openSaved = (name, options) =>
  open({ storage: { 'boneyard.match': JSON.stringify(SAVED[name]) }, ...options });
const shortSide = ({ width, height }) => Math.min(width, height);
const meet = (a, b) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;

test('Largest enlarges the rack, the open ends and the words, and takes nothing from the line', async () => {
  const sizesAt = async (tileSize) => {
    const { page } = await openAt(twoArms, { settings: { tileSize } });
    const [tile] = await boxesOf(page, TILE);
    const label = await page.$eval('.open-end', (end) => {
      const scale = end.getBoundingClientRect().width / end.offsetWidth;
      return parseFloat(getComputedStyle(end, '::before').fontSize) * scale;
    });
    const [[felt], [prompt]] = [
      await boxesOf(page, '[data-line]'),
      await boxesOf(page, '.prompt span'),
    ];
    return { tile: shortSide(tile), label, felt: felt.height, words: prompt.width };
  };
  const [normal, largest] = [await sizesAt('normal'), await sizesAt('largest')];
  expect(largest.tile / normal.tile).toBeGreaterThan(1.2);
  expect(largest.words / normal.words).toBeGreaterThan(1.2);
  expect(largest.felt).toBeGreaterThanOrEqual(normal.felt);
  expect(largest.label / normal.label).toBeGreaterThan(1.25);
});

test('a tile that fits two arms shows two ghosts, clear of every pip, each with a twin near the thumb', async () => {
  const { page } = await openAt(twoArms);
  const [felt] = await boxesOf(page, '[data-line]');
  const assumed = feltOn(PHONE, TABLES['club-fives-4'], 7);
  expect(
    [felt.width, felt.height >= assumed.height],
    'the room that the benchmark assumes',
  ).toEqual([assumed.width, true]);

  await page.click(TILE);
  const arms = await page.$$eval('button[data-arm]', (ghosts) =>
    ghosts.map((ghost) => ghost.dataset.arm),
  );
  expect(arms.toSorted()).toEqual([first.arm, second.arm].toSorted());
  const tiles = await boxesOf(page, '[data-line] [data-tile]');
  for (const ghost of await boxesOf(page, '[data-arm]'))
    expect(shortSide(ghost)).toBeCloseTo(shortSide(tiles[0]), 0);
  const drawn = await boxesOf(page, '[data-arm], .ghost-label span, .open-end, .plate, .gauge');
  expect(drawn.filter((box) => tiles.some((tile) => meet(box, tile)))).toEqual([]);
  for (const { top, width, height } of await boxesOf(
    page,
    '.dock button:not(.on-focus):not(.coach-note *)',
  )) {
    expect(top).toBeGreaterThan(PHONE.height / 2);
    expect(Math.max(width, height)).toBeGreaterThanOrEqual(44);
  }
  await page.click(`.end-buttons [data-play$=${second.arm}]`);
  await wasLaid(page, second);
});

test('a tile dragged to a ghost, or to its twin, is laid there', async () => {
  const { page } = await openAt(twoArms);
  for (const [play, target] of [
    [second, `[data-arm=${second.arm}]`],
    [first, `.end-buttons [data-play$=${first.arm}]`],
  ]) {
    await resume(page, twoArms);
    await page.hover(TILE);
    await page.mouse.down();
    await page.mouse.move(180, 420, { steps: 4 });
    const { x, y } = await centreOf(page, target);
    await page.mouse.move(x, y, { steps: 4 });
    await page.mouse.up();
    await wasLaid(page, play);
  }
});

test('the arrow keys go from the rack to the end buttons and back', async () => {
  const { page } = await openAt(twoArms);
  const focused = () =>
    page.evaluate(() => document.activeElement.dataset.play ?? document.activeElement.dataset.tile);
  await page.press(TILE, 'Enter');
  await page.keyboard.press('ArrowDown');
  expect(await focused()).toBe(first.tile);
  for (const key of ['ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
  const chosen = await focused();
  expect(chosen).toBe(await page.locator('.end-buttons button').last().getAttribute('data-play'));
  await page.keyboard.press('Enter');
  await wasLaid(page, parseAction(chosen));
});

test('Escape leaves the focus on the tile that was lifted, and a key asks for a hint', async () => {
  const several = positionAt({ table: 'partners' }, ({ hand }) => hand.legal.length > 3);
  const { page } = await openAt(several, { settings: { confirm: true } });
  const tile = page.locator('[data-hand] [aria-disabled=false]').last();
  await tile.press('Enter');
  await page.waitForSelector('.end-buttons button:focus');
  await page.keyboard.press('Escape');
  await expect.poll(() => tile.evaluate((each) => each === document.activeElement)).toBe(true);
  await page.keyboard.press('h');
  await page.getByText(/^Hint: /).waitFor();
});

test('the boneyard is tiles on the table, and a tap on it draws one', async () => {
  const stuck = positionAt({ table: 'classic-draw' }, ({ hand }) => hand.legal[0] === 'draw');
  const { page } = await openAt(stuck);
  const backs = () => page.locator('[data-boneyard] .face').count();
  expect(await backs()).toBe(stuck.shown.hand.boneyardSize);
  await page.click('[data-boneyard]');
  await expect.poll(backs).toBe(stuck.shown.hand.boneyardSize - 1);
});

test('a tablet has the aids beside the table, and no tile in the line larger than the rack’s', async () => {
  const early = positionAt(
    { table: 'cuban' },
    ({ hand }) => hand.steps.length > 0 && hand.tiles.length > 8,
  );
  const { page } = await openAt(early, { viewport: { width: 820, height: 1180 } });
  await page.waitForSelector('aside .tracker');
  const [[felt], [side]] = [await boxesOf(page, '[data-line]'), await boxesOf(page, 'aside')];
  expect(side.left).toBeGreaterThan(felt.right);
  const sideOf = async (place) =>
    shortSide((await boxesOf(page, `[data-${place}] [data-tile]`))[0]);
  await expect.poll(async () => (await sideOf('line')) - (await sideOf('hand'))).toBeLessThan(0.01);
});

test('a tap cuts the call of a domino short, and a winner’s sums wait to be asked for', async () => {
  const position = positionAt(
    { table: 'classic-draw' },
    ({ hand }, next) => !hand.outcome && next.hand.sizes[0] === 0,
  );
  const { page } = await openAt(position, { settings: { pace: 'relaxed' } });
  // With the long timers stopped, only a tap can end the call.
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (then, delay) => (delay > 1500 ? 0 : wait(then, delay));
  });
  await takeTurn(page);
  await page.waitForSelector('[data-state=domino][data-moment] .moment');
  await page.mouse.click(180, 200);
  await page.waitForSelector('[data-state=handOver]');
  expect(await page.isVisible('.ledger')).toBe(false);
  await page.getByText('The sums').click();
  expect(await page.isVisible('.ledger')).toBe(true);
});

test('a long arm is readable on a small phone, and Zoom shows every open end larger', async () => {
  const { page } = await openSaved('one-long-arm', { viewport: SHORT });
  await untilWaiting(page);
  await page.waitForSelector('[data-line] [data-tile]');
  const side = shortSide((await boxesOf(page, '[data-line] [data-tile]'))[0]);
  expect(side).toBeGreaterThan(22);
  const ends = await page.$$eval('[data-end]', (all) => all.map((end) => end.dataset.pip));
  await button(page, 'Zoom').click();
  expect(await page.locator('.end-pane b').allTextContents()).toEqual(ends);
  for (const face of await boxesOf(page, '.end-pane .face'))
    expect(shortSide(face)).toBeGreaterThan(1.5 * side);
});

test('a lock of four seats says how it ended, and fits a short phone with its buttons', async () => {
  const { page } = await openSaved('four-seat-lock');
  await page.getByRole('heading', { name: /^Locked\./ }).waitFor();
  for (const viewport of [SHORT, { width: 667, height: 331 }]) {
    await page.setViewportSize(viewport);
    expect(await page.$eval('.result-body', (body) => body.scrollHeight - body.clientHeight)).toBe(
      0,
    );
    for (const { bottom } of await boxesOf(page, '.dock button'))
      expect(bottom).toBeLessThanOrEqual(viewport.height);
  }
});

test('partners sit opposite, play to the right where the table does, and have one score', async () => {
  const { page } = await openAt(
    positionAt(
      { table: 'dominican' },
      ({ hand }) =>
        hand.legal.length > 0 &&
        hand.steps.some(({ events }) => events[0]?.kind === 'allPass') &&
        hand.steps.at(-4).events.length > 0,
    ),
  );
  const [next, partner, last] = await boxesOf(page, '[data-seat]');
  expect([next.left > partner.right, partner.left > last.right]).toEqual([true, true]);
  await page.getByRole('group', { name: 'Tambo, your partner' }).waitFor();
  expect(await page.locator('[data-side] bdi').allTextContents()).toEqual(['Us', 'Them']);
  expect(await page.textContent('[data-state]')).not.toContain('Boneyard');
  expect(await page.textContent('[data-event=allPass]')).toMatch(/^Pase corrido!.*\+25$/);
  await button(page, 'History').click();
  await page
    .getByRole('cell', { name: /^passed on \d/ })
    .first()
    .waitFor();
  await page.getByRole('heading', { name: 'Score sheet' }).waitFor();
});

test('ten double-nine tiles fit one row, and a winner may open with any or let the partner', async () => {
  const position = positionAt({ table: 'cuban' }, ({ hand }) => hand.legal.includes('defer'));
  const { page } = await openAt(position);
  const rack = await boxesOf(page, '[data-hand] button');
  expect([rack.length, new Set(rack.map(({ top }) => top)).size, rack[0].width > 30]).toEqual([
    10,
    1,
    true,
  ]);
  await button(page, 'Partner opens').click();
  await page.getByRole('log').getByText('Tambo opened with').waitFor({ state: 'attached' });
  await resume(page, position);
  const tile = position.shown.hand.tiles.at(-1);
  await page.click(`[data-hand] [data-tile="${tile}"]`);
  await page.getByRole('log').getByText(`You opened with ${tile}`).waitFor({ state: 'attached' });
});

test('a hint is drawn on the table, and advice on the last play is not', async () => {
  const position = positionAt(
    { table: 'partners' },
    ({ hand }) => hand.steps.length > 3 && hand.steps.length < 8 && hand.legal.length > 2,
  );
  const { page } = await openAt(position);
  await button(page, 'Hint').click();
  await page.getByText(/^Hint: Lay/).waitFor();
  expect(await page.locator('.suggested, .hinted').count()).toBe(2);
  await takeTurn(page);
  await page.waitForSelector('[data-grade]');
  expect(await page.locator('.suggested, .hinted').count()).toBe(0);
});

test('with "Confirm each play", even a tile that fits one arm shows its ghost first', async () => {
  const single = positionAt({ table: 'classic-block' }, ({ hand }) =>
    /^\S+ \w+$/.test(hand.legal.join()),
  );
  const { page } = await openAt(single, { settings: { confirm: true } });
  await page.click('[data-hand] [aria-disabled=false]');
  await page.click('button[data-arm]');
  await wasLaid(page, parseAction(single.shown.hand.legal[0]));
});

test('a double tap, Back and turning the phone do nothing harmful', async () => {
  const { page, errors } = await openAt(twoArms, { settings: { pace: 'quick' } });
  await page.dblclick(TILE);
  expect(await page.locator('[data-arm]').count()).toBe(2);
  await button(page, 'Options').click();
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await page.waitForSelector('dialog', { state: 'detached' });
  await page.setViewportSize({ width: 844, height: 390 });
  await page.dblclick(`[data-arm=${first.arm}]`);
  await wasLaid(page, first);
  expect(await tilesIn(page, 'hand')).toEqual(
    twoArms.shown.hand.tiles.filter((tile) => tile !== first.tile),
  );
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(390);
  expect(errors).toEqual([]);
});

test('a hand of 21 tiles fits the lower half of the screen, and sorts on request', async () => {
  const full = positionAt({ table: 'classic-draw' }, ({ hand }) => hand.tiles.length === 21);
  const { page } = await openAt(full);
  await button(page, 'Sort').click();
  expect(await tilesIn(page, 'hand')).toEqual(full.shown.hand.tiles.toSorted().toReversed());
  for (const { top, bottom, width, height } of await boxesOf(page, '[data-hand] button')) {
    expect([top > PHONE.height / 2, bottom < PHONE.height, width >= 24, height >= 44]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  }
  const [felt] = await boxesOf(page, '[data-line]');
  expect(felt.height).toBeGreaterThanOrEqual(feltOn(PHONE, TABLES['classic-draw'], 21).height);
});

test('laid tiles keep their places from the last play to the result', async () => {
  const position = positionAt(
    { table: 'partners' },
    ({ hand }, next) => !hand.outcome && next.hand.sizes[0] === 0,
  );
  const { page } = await openAt(position, { settings: { pace: 'quick' } });
  const places = () =>
    page.$$eval('[data-line] [data-tile]', (tiles) => tiles.map((tile) => tile.style.translate));
  await page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('[data-state=domino]'))
        window.called = [...document.querySelectorAll('[data-line] [data-tile]')].map(
          (tile) => tile.style.translate,
        );
    }).observe(document.body, { subtree: true, attributes: true });
  });
  await takeTurn(page);
  await page.getByRole('region', { name: 'Result' }).waitFor();
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await places()).toEqual(await page.evaluate(() => window.called));
});

test('one setting draws for the player', async () => {
  const stuck = positionAt({ table: 'classic-draw' }, ({ hand }) => hand.legal[0] === 'draw');
  const { page } = await openAt(stuck, { settings: { autoDraw: true } });
  await page.waitForSelector('[data-hand] [aria-disabled=false]');
  expect(await stateOf(page)).toBe('yourTurn');
  expect((await tilesIn(page, 'hand')).length).toBeGreaterThan(stuck.shown.hand.tiles.length);
});
