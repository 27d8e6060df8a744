import { expect, test } from 'vitest';
import { analyse, gradePlay } from '@boneyard/ai-wasm';
import { parseAction, viewOf } from '@boneyard/engine';
import { savedAt, stored, startSite } from './support/fixture.js';
import {
  button,
  downloadRecord,
  playUntil,
  stateOf,
  takeTurn,
  tilesIn,
  untilWaiting,
} from './support/player.js';

const open = await startSite();

async function blunderIn(hand) {
  const view = viewOf(hand);
  if (view.legal.length < 2) return undefined;
  const analysis = await analyse(view);
  return view.legal
    .map((action) => gradePlay(view, analysis, action))
    .find(({ grade }) => grade === 'blunder');
}

const { hand, storage } = await savedAt(
  'classic-fives',
  async (each) => each.held[0].length > 4 && blunderIn(each),
);
const blunder = await blunderIn(hand);

async function lay(page, action) {
  const { tile, arm } = parseAction(action);
  await page.click(`[data-hand] [data-tile="${tile}"]`);
  if (await page.locator('[data-arm]').count()) await page.click(`[data-arm=${arm}]`);
}

test.each([
  [
    'Learn in 60 seconds',
    ['Match an end', 'Choose an end', 'Draw', 'Lay what you drew', 'Go out', 'Score'],
  ],
  [
    'Learn All Fives',
    [
      'Make a five',
      'Count the ends',
      'Use the spinner',
      'Doubles count twice',
      'That is All Fives',
    ],
  ],
])('"%s" is played step by step, and leaves no result', async (name, titles) => {
  const { page } = await open({ path: '?table=classic-fives' });
  await button(page, name).click();
  for (const [index, title] of titles.entries()) {
    await page.getByText(`${index + 1} of ${titles.length} · ${title}`).waitFor();
    if ((await untilWaiting(page)) === 'yourTurn') await takeTurn(page);
  }
  await button(page, 'Finish lesson').click();
  expect(await stateOf(page)).toBe('menu');
  expect([await stored(page, 'match'), await stored(page, 'statistics')]).toEqual([null, null]);
});

test('a blunder is graded with its better play, and can be taken back', async () => {
  const { page } = await open({ storage });
  await lay(page, blunder.played);
  await page.waitForSelector('[data-grade=blunder]');
  expect(await page.getByRole('status', { name: 'Coach' }).textContent()).toContain(blunder.best);
  expect(await page.getAttribute('.better [role=img]', 'aria-label')).toBe(
    parseAction(blunder.best).tile,
  );
  await button(page, 'Take back').click();
  expect(await tilesIn(page, 'hand')).toEqual(hand.held[0]);
  expect((await downloadRecord(page)).data.assisted).toBe(true);
});

test("a hint shows Hard's play, which is then graded Best", async () => {
  const { page } = await open({ storage });
  await button(page, 'Hint').click();
  await page.getByText(`Hard would lay ${blunder.best}`).waitFor();
  expect(await page.locator('.advice').count()).toBe(1);
  await lay(page, blunder.best);
  await page.waitForSelector('[data-grade=best]');
  expect((await stored(page, 'match')).assisted).toBe(true);
});

test('one switch turns the coach off, and another the tracker on', async () => {
  const { page } = await open({ storage });
  await button(page, 'Options').click();
  await page.getByRole('switch', { name: 'Coach' }).uncheck();
  await page.getByRole('switch', { name: 'Tile tracker' }).check();
  await button(page, 'Close').click();
  const seen = [...hand.held[0], ...hand.line.plays.map((play) => play.tile)];
  const unseen = [0, 1, 2, 3, 4, 5, 6].map((pip) =>
    String(7 - seen.filter((tile) => tile.includes(pip)).length),
  );
  expect(await page.locator('.tracker td').allTextContents()).toEqual(unseen);
  expect(await page.getByRole('status', { name: 'Coach' }).count()).toBe(0);
});

test('the review of a hand steps through its plays, and sets the worst as a puzzle', async () => {
  const { page, errors } = await open({ storage });
  await lay(page, blunder.played);
  await playUntil(page, ['handOver']);
  await button(page, 'Review').click();
  await page.getByRole('img', { name: /Chance of winning/ }).waitFor();
  await page.getByText('Luck of the deals').waitFor();

  await page.getByRole('radio', { name: 'Each play' }).check();
  const shown = () => page.locator('.position .mini').count();
  expect(await shown()).toBe(7);
  await page.getByRole('switch', { name: 'All hands face up' }).check();
  expect(await shown()).toBe(14);
  await page.getByRole('slider').fill(String(hand.line.plays.length));
  expect(await page.locator('dialog tbody tr').count()).toBe(viewOf(hand).legal.length);

  await page.getByRole('radio', { name: 'Try again' }).check();
  while (!(await page.getByText(`do better than ${blunder.played}`).count()))
    await button(page, 'Next puzzle').click();
  await button(page, blunder.played).click();
  await page.getByText('There is better').waitFor();
  await button(page, blunder.best).click();
  await page.getByText('Solved').waitFor();
  expect(errors).toEqual([]);
});
