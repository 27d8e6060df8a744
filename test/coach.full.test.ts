import { describe, expect, onTestFinished, test } from 'vitest';
import { analyse, gradePlay } from '@boneyard/ai-wasm';
import { parseAction, viewOf } from '@boneyard/engine';
import { playedOut } from './gallery/history.js';
import { savedAt, startSite } from './support/fixture.js';
import { button, playUntil, reload, stateOf, tilesIn, untilWaiting } from './support/player.js';
import { positionAt, resume } from './support/positions.js';
import { host, WEB } from './support/site.js';

const open = await startSite();

async function blunderIn(hand) {
  const view = viewOf(hand);
  if (view.legal.length < 2) return undefined;
  const analysis = await analyse(view);
  return view.legal
    .map((action) => gradePlay(view, analysis, action))
    .find(({ grade, fact }) => grade === 'blunder' && fact);
}

const { hand, storage } = await savedAt(
  'classic-fives',
  async (each) => each.held[0].length > 4 && blunderIn(each),
);
const blunder = await blunderIn(hand);
const betterTile = parseAction(blunder.best).tile;

async function lay(page, action) {
  const { tile, arm } = parseAction(action);
  await untilWaiting(page);
  await page.click(`[data-hand] [data-tile="${tile}"]`);
  if (await page.locator('[data-arm]').count()) await page.click(`[data-arm=${arm}]`);
}

const strip = (page) => page.getByRole('status', { name: 'Coach' });

test('the better play is drawn on the position that it belongs to, and never on the table', async () => {
  const { page, errors } = await open({ storage });
  await lay(page, blunder.played);
  await page.waitForSelector('[data-grade=blunder]');
  await untilWaiting(page);
  expect(await strip(page).textContent()).toMatch(new RegExp(`^You played .*${betterTile}`));
  expect(await page.locator('.suggested').count()).toBe(0);

  await strip(page).getByRole('button').click();
  await page.waitForSelector('dialog .picture .suggested');
  await page.getByText(`Better: ${betterTile}`).waitFor();
  expect(await page.locator('dialog .picture .laid').count()).toBe(hand.line.plays.length);
  expect(await page.locator('dialog [data-tile]').count()).toBe(0);
  await button(page, 'Close').click();

  await button(page, 'Take back').click();
  await expect.poll(() => tilesIn(page, 'hand')).toEqual(hand.held[0]);
  await button(page, 'Hint').click();
  await page.waitForSelector('[data-line] .suggested');
  await lay(page, blunder.best);
  await page.waitForSelector('[data-grade=best]');
  expect(await strip(page).locator('.sentence').textContent()).toContain(betterTile);
  expect(errors).toEqual([]);
});

test('the tracker counts every number of a double-nine set', async () => {
  const position = positionAt({ table: 'cuban' }, (shown) => shown.hand.steps.length > 3);
  const { page } = await open({ settings: { tracker: true, coach: false } });
  await resume(page, position);
  const { tiles, steps } = position.shown.hand;
  const seen = [...tiles, ...steps.map(({ action }) => action.slice(0, 3))];
  const unseen = [...'0123456789'].map((pip) =>
    String(10 - seen.filter((tile) => tile.includes(pip)).length),
  );
  await expect.poll(() => page.locator('.tracker td').allTextContents()).toEqual(unseen);
  expect(await strip(page).count()).toBe(0);
});

test('a review adds up, steps through the plays, and ends its worker when closed', async () => {
  const { page, errors } = await open({ storage, settings: { coach: false } });
  await lay(page, blunder.played);
  await playUntil(page, ['handOver']);
  await button(page, 'Review').click();
  await page.getByRole('img', { name: /Chance of winning/ }).waitFor();
  const rows = (await page.locator('.account td').allTextContents()).map((text) =>
    Number(text.replace('−', '-')),
  );
  expect(rows.slice(0, 4).reduce((sum, row) => sum + row)).toBe(rows[4]);

  await page.getByRole('radio', { name: 'Each play' }).check();
  expect(await page.locator('.position .mini').count()).toBe(7);
  await page.getByRole('switch', { name: 'All hands face up' }).check();
  expect(await page.locator('.position .mini').count()).toBe(14);
  await page.getByRole('slider').fill(String(hand.line.plays.length));
  await page.getByText(`Better: ${betterTile}`).waitFor();
  expect(await page.locator('.options tbody tr').count()).toBe(viewOf(hand).legal.length);
  await button(page, 'Close').click();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(errors).toEqual([]);
});

test('when the search cannot be fetched, the match goes on and the coach offers another try', async () => {
  let isDown = true;
  const site = await host(WEB, (request, response, next) =>
    isDown && request.url.endsWith('.wasm') ? response.writeHead(503).end() : next(),
  );
  onTestFinished(site.stop);
  const { page } = await open({ url: site.url, storage });
  await lay(page, blunder.played);
  await page.waitForSelector(`[data-line] [data-tile="${parseAction(blunder.played).tile}"]`);
  await untilWaiting(page);
  expect(await stateOf(page)).toBe('yourTurn');
  // Otherwise the offer on show may still be the one for the play before.
  await reload(page);
  await strip(page).getByText('Try again').waitFor();
  isDown = false;
  await strip(page).getByText('Try again').click();
  await page.waitForSelector('[data-grade=blunder]');
});

describe('after three matches of weak play, one of them assisted', async () => {
  const results = [];
  for (const id of ['one', 'two', 'three']) {
    const { record, hand: last, result } = await playedOut(id, { table: 'classic-block' });
    const [endedAt, won] = [new Date(2026, 0, 1 + results.length).toISOString(), result.side === 0];
    results.push({
      id,
      endedAt,
      table: record.table,
      level: 'medium',
      won,
      scores: last.scores,
      assisted: id === 'two',
      record,
    });
  }
  const history = {
    path: '?table=classic-block',
    storage: { 'boneyard.statistics': JSON.stringify({ version: 1, results }) },
  };

  test('the statistics rate the other two, and the menu suggests a level without choosing it', async () => {
    const { page, errors } = await open(history);
    await page.getByText(/An even match for you: (Easy|Casual|Medium)/).waitFor();
    expect(await page.getByRole('radio', { name: 'Medium' }).isChecked()).toBe(true);
    await button(page, 'Statistics').click();
    await page.getByText('from your last 2 matches').waitFor();
    await page.getByText('What costs you most').waitFor();
    expect(Number(await page.textContent('.rating-figure > b'))).toBeLessThan(1950);
    expect(errors).toEqual([]);
  });

  test('a puzzle that was missed says why, and comes back the next day', async () => {
    const { page, errors } = await open();
    await button(page, 'Puzzles').click();
    await button(page, 'Show the answer').waitFor();
    const missed = await tilesIn(page, 'hand');
    await button(page, 'Show the answer').click();
    await page.getByText('The answer:').waitFor();
    expect(await page.textContent('.remark .sentence')).toMatch(/\d-\d/);
    await button(page, 'Next puzzle').click();
    await reload(page);
    await button(page, 'Show the answer').waitFor();
    expect(await tilesIn(page, 'hand')).not.toEqual(missed);

    await page.clock.setFixedTime(Date.now() + 26 * 3_600_000);
    await reload(page);
    await expect.poll(() => tilesIn(page, 'hand')).toEqual(missed);
    expect(errors).toEqual([]);
  });
});
