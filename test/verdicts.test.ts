import { formatLink } from '@boneyard/engine';
import { expect, test } from 'vitest';
import { fixture } from '../packages/web/test/storage/player.js';
import { commandAt } from './support/command.js';
import { startSite } from './support/fixture.js';
import { PLAIN_HTTP } from './support/plain-http.js';
import { button, reload } from './support/player.js';

const open = await startSite();
const verify = commandAt('dist/bin/boneyard-verify.js');
const record = JSON.parse(fixture('record-1'));
const [hand] = record.hands;
const verdictOn = (page) => page.locator('[data-verdict]');

test("a link leads with its verdict, names nobody 'You', and stays open after a reload", async () => {
  const { page, errors } = await open({ path: formatLink('', record) });
  await page.getByText('Computer audited: 5 choices').waitFor();
  await reload(page);
  await verdictOn(page).waitFor();
  const text = await page.getByRole('dialog').innerText();
  expect(text).toMatch(/^Match record\s+Every deal, play and score holds in 1 hand/);
  for (const fact of ['Club All Fives, 3 players · To 30', 'Player 1', hand.seal, record.cut])
    expect(text).toContain(fact);
  expect(await page.locator('.record-sides b').allInnerTexts()).toEqual(['15', '30', '5']);
  expect(text).not.toMatch(/\bYou\b/);
  expect(errors).toEqual([]);
});

test('a false record says so on the first screen of a short phone, and an empty one is not audited', async () => {
  const cheat = { ...record, hands: [{ ...hand, scores: [35, 30, 5] }] };
  const { page } = await open({
    path: formatLink('', cheat),
    viewport: { width: 667, height: 331 },
  });
  expect(await verdictOn(page).innerText()).toMatch(
    /This record is false\.\s+Hand 1: The record says 35–30–5, but the play gives 15–30–5\./,
  );
  const { y, height } = await verdictOn(page).boundingBox();
  expect(y + height).toBeLessThan(331);

  const forced = { ...hand, actions: ['5-5'], scores: [0, 10, 0] };
  for (const [hands, reason] of [
    [[], 'this record holds no hands'],
    [[forced], 'the computer made no choice'],
  ]) {
    await page.goto(formatLink(new URL(page.url()).origin, { ...record, hands }));
    await page.getByText(`Not audited: ${reason}`).waitFor();
    expect(await verdictOn(page).getAttribute('data-verdict')).toBe('partial');
  }
});

test('over plain http, the whole link is copied, and the command deals the tiles on show', async () => {
  const room = JSON.parse(fixture('record-2'));
  const { page } = await open({ ...PLAIN_HTTP, path: formatLink('', room) });
  const command = await page.getByText('boneyard-verify.js --seed').innerText();
  const tiles = await page.$$eval('.opened-hand [role=img]', (all) =>
    all.map((tile) => tile.ariaLabel),
  );
  expect(JSON.parse(verify(...command.split(' ').slice(2), '--json').stdout)).toMatchObject({
    ok: true,
    order: tiles,
  });
  await button(page, 'Copy link').click();
  const link = page.url();
  await page.goto('about:blank');
  await page.setContent('<textarea></textarea>');
  await page.getByRole('textbox').press('ControlOrMeta+V');
  expect(await page.getByRole('textbox').inputValue()).toBe(link);
});
