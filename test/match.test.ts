import { expect, test } from 'vitest';
import { commandAt } from './support/command.js';
import { startSite } from './support/fixture.js';
import {
  button,
  downloadRecord,
  playUntil,
  stateOf,
  takeTurn,
  tilesIn,
  untilWaiting,
} from './support/player.js';
import { positionAt, resume } from './support/positions.js';

const open = await startSite();
const verify = commandAt('dist/bin/boneyard-verify.js');

test.each(['classic-draw', 'club-fives-4'])(
  'a match against Hard at %s is played to its end, sends nothing, and is verified',
  async (table) => {
    const requests = [];
    const prepare = (context) => context.on('request', (request) => requests.push(request));
    const { page, errors } = await open({
      path: `?table=${table}&target=30&level=hard`,
      prepare,
    });
    const { seal } = await nextMatch(page, ' cafe\u0301 🎲 ');
    await button(page, 'Play').click();
    await playUntil(page, []);

    const { path, data } = await downloadRecord(page);
    const verdict = verify(
      path,
      '--seal',
      seal,
      '--cut',
      'caf\u00e9 🎲',
      '--require-audit',
      '--json',
    ).json();
    expect(verdict).toMatchObject({ ok: true, audited: true, table, cut: 'caf\u00e9 🎲' });
    expect(data.players[1].bot).toBe('hard');
    expect(Math.max(...data.hands.at(-1).scores)).toBeGreaterThanOrEqual(data.target);
    expect(
      new Set(requests.map((request) => `${request.method()} ${new URL(request.url()).origin}`)),
    ).toEqual(new Set([`GET ${new URL(page.url()).origin}`]));

    const { seal: nextSeal, cut } = await nextMatch(page);
    expect([nextSeal === seal, cut]).toEqual([false, '']);
    await button(page, 'Rematch').click();
    await page.waitForSelector('[data-state=yourTurn]');
    await giveUp(page);
    expect((await downloadRecord(page)).data).toMatchObject({ table, hands: [{ seal: nextSeal }] });
    expect(errors).toEqual([]);
  },
);

/** The next match's seal and cut, from behind the badge. */
async function nextMatch(page, typed = '') {
  await button(page, 'Fair shuffle').click();
  const field = page.getByRole('textbox', { name: 'Cut' });
  const seal = await page
    .locator('dialog section', { has: field })
    .getByText(/^[0-9a-f]{64}$/)
    .innerText();
  const cut = await field.inputValue();
  await field.pressSequentially(typed);
  await button(page, 'Close').click();
  return { seal, cut };
}

async function giveUp(page) {
  for (const name of ['Options', 'Give up', 'Yes, give up']) await button(page, name).click();
  await page.getByRole('heading', { name: 'You gave up the match' }).waitFor();
}

test("the seed and the other seat's tiles stay out of the page until the match is given up", async () => {
  const position = positionAt({ table: 'classic-draw' }, ({ hand }) => hand.steps.length > 3);
  const [seed] = position.dealt.match.seeds;
  const { held, boneyard } = position.dealt.match.hands[0];
  const { page } = await open();
  await resume(page, position);
  await untilWaiting(page);
  await button(page, 'Fair shuffle').click();
  await button(page, 'Download record').waitFor();
  const before = await page.innerHTML('body');
  expect(before).toContain(held[0][0]);
  for (const secret of [seed, position.dealt.terms.secret])
    expect(before).not.toContain(secret.slice(0, 8));
  // An icon's path has numbers that read as tiles, and the proof is illustrated with two.
  const text = before.replaceAll(/<svg.*?<\/svg>|<ol class="proof-steps".*?<\/ol>/g, '');
  for (const tile of [...held[1], ...boneyard])
    expect(text).not.toMatch(new RegExp(`\\b${tile}\\b`));
  await button(page, 'Close').click();
  expect((await downloadRecord(page)).data.hands).toEqual([]);

  await giveUp(page);
  expect(await stateOf(page)).toBe('matchOver');
  await button(page, 'Fair shuffle').click();
  await expect.poll(() => page.innerHTML('body')).toContain(seed.slice(0, 8));
});

test('when the computer cannot be loaded, the table offers to try again, and goes on', async () => {
  const { page, context } = await open({
    path: '?level=hard&table=classic-block',
    settings: { coach: false },
  });
  await context.route('**/*.wasm', (route) => route.abort());
  await button(page, 'Play').click();
  const stalled = button(page, 'Try again');
  const waiting = page.locator('[data-state=yourTurn], [data-state=handOver]');
  for (
    await stalled.or(waiting).waitFor();
    !(await stalled.isVisible());
    await stalled.or(waiting).waitFor()
  ) {
    await ((await stateOf(page)) === 'handOver'
      ? button(page, 'Next hand').click()
      : takeTurn(page));
  }
  const laid = (await tilesIn(page, 'line')).length;
  await context.unroute('**/*.wasm');
  await stalled.click();
  await untilWaiting(page);
  expect((await tilesIn(page, 'line')).length).toBeGreaterThan(laid);
});

test('on a shared device, the curtain names who is next and what was played, and hides every hand', async () => {
  const position = positionAt(
    { table: 'classic-block', people: ['Ana', 'Luis'] },
    ({ hand }) => hand.steps.length === 2 && hand.legal[0]?.includes('-'),
  );
  const { page } = await open();
  await resume(page, position);
  await page.getByRole('heading', { name: 'Ana is next' }).waitFor();
  await button(page, 'Show my tiles').click();
  expect(await tilesIn(page, 'hand')).toEqual(position.shown.hand.tiles);
  expect(await button(page, 'Hint').count()).toBe(0);
  await takeTurn(page);
  await page.getByRole('heading', { name: 'Luis is next' }).waitFor();
  const line = await tilesIn(page, 'line');
  expect(await page.locator('[data-tile]').count()).toBe(line.length);
  await page
    .getByRole('list', { name: 'Played since' })
    .getByRole('img', { name: line.at(-1) })
    .waitFor();
});
