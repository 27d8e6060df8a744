import { expect, test } from 'vitest';
import { formatLink } from '@boneyard/engine';
import { commandAt } from './support/command.js';
import { stored, startSite } from './support/fixture.js';
import {
  button,
  download,
  downloadRecord,
  playUntil,
  stateOf,
  takeTurn,
  tilesIn,
  untilWaiting,
} from './support/player.js';

const open = await startSite();
const verify = commandAt('dist/bin/boneyard-verify.js');

test.each(['classic-draw', 'club-fives-4'])(
  'a match against Hard at %s is played to its end, and verified',
  async (table) => {
    const requests = [];
    const prepare = (context) =>
      context.on('request', (request) => requests.push(new URL(request.url())));
    const { page, errors } = await open({
      path: `?table=${table}&level=hard`,
      settings: { coach: false },
      prepare,
    });
    const seal = await page.textContent('.seal code');
    await page.getByLabel('Cut').pressSequentially(' cafe\u0301 🎲 ');
    await button(page, 'Play').click();
    await playUntil(page, []);

    expect(page.workers()).toHaveLength(1);
    const fetched = await page
      .workers()[0]
      .evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.name));
    expect(fetched.join()).toContain('.wasm');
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
    expect(verdict.seats[1].confirmed).toBeGreaterThan(0);
    expect(Math.max(...data.hands.at(-1).scores)).toBeGreaterThanOrEqual(data.target);
    expect(new Set(requests.map((url) => url.origin))).toEqual(
      new Set([new URL(page.url()).origin]),
    );

    expect(await page.getByLabel('Cut').inputValue()).toBe('');
    await button(page, 'Rematch').click();
    expect(await untilWaiting(page)).toBe('yourTurn');
    expect(errors).toEqual([]);
  },
);

test('a first visit offers Classic Draw and Medium, and the next offers the last choice', async () => {
  const { page } = await open();
  const chosen = () =>
    page.$$eval(':checked', (inputs) =>
      inputs.map((input) => input.nextSibling.innerText.split('\n')[0].trim()),
    );
  await page.getByRole('radio', { name: 'Draw', checked: true }).waitFor();
  expect((await chosen()).slice(1)).toEqual(['Classic', '2', 'Medium']);
  await page.getByRole('radio', { name: '3' }).check();
  await page.reload();
  await expect.poll(async () => (await chosen()).slice(1)).toEqual(['Club', '3', 'Medium']);
});

test('the seed stays out of the page until the match is given up, as a loss', async () => {
  const { page } = await open();
  await button(page, 'Play').click();
  await untilWaiting(page);
  expect((await downloadRecord(page)).data.hands).toEqual([]);
  const own = [...(await tilesIn(page, 'hand')), ...(await tilesIn(page, 'line'))];
  expect(await page.locator('[data-tile]').count()).toBe(own.length);
  await button(page, 'Options').click();
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').click();
  expect(await stateOf(page)).toBe('matchOver');
  expect((await stored(page, 'statistics')).results).toMatchObject([{ won: false }]);
  expect(verify((await downloadRecord(page)).path, '--json').json()).toMatchObject({
    ok: true,
    hands: 1,
  });
});

test('the badge deals a finished hand again, and its link opens in the review with the verdict', async () => {
  const { page } = await open({
    settings: { level: 'hard' },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const copied = async (name) => {
    await button(page, name).click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.getByLabel('Cut').fill('<img src=x>');
  await button(page, 'Play').click();
  await playUntil(page, ['handOver']);
  await button(page, 'Fair shuffle').click();
  await page.getByText('Opponent audited').waitFor();
  const shown = await page.$$eval('[aria-label="The 28 tiles in order"] [role=img]', (tiles) =>
    tiles.map((tile) => tile.ariaLabel),
  );
  expect(shown).toEqual(
    verify('--seed', await copied('Copy seed'), '--cut', '<img src=x>', '--json').json().order,
  );
  expect(await page.locator('img').count()).toBe(0);

  const link = await copied('Copy link');
  expect(verify(link, '--require-audit').status).toBe(0);
  const { data } = await download(page, 'Download record');
  const verdictOn = async (record) =>
    (await open({ url: formatLink(page.url(), record) })).page.locator('.verdict');
  await (await verdictOn(data)).getByText('Opponent audited').waitFor();
  await (
    await verdictOn({
      ...data,
      players: [data.players[0], { name: 'Hard', bot: 'hard', build: '0' }],
    })
  )
    .getByText('Opponent not audited')
    .waitFor();
  await (await verdictOn({ ...data, cut: 'another' })).getByText('This record is false').waitFor();
});

test('a daily deal is the same for everyone, and is played beside an unfinished match', async () => {
  const { page } = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, 'Play').click();
  await untilWaiting(page);
  const unfinished = await stored(page, 'match');
  const { page: other } = await open({ path: '#daily=2027-01-31' });
  await page.goto(`${page.url()}#daily=2027-01-31`);
  for (const each of [page, other]) {
    await button(each, 'Deal').click();
    await untilWaiting(each);
    await takeTurn(each);
    await untilWaiting(each);
  }
  await page.reload();
  await untilWaiting(page);
  expect(await tilesIn(page, 'hand')).toEqual(await tilesIn(other, 'hand'));

  await playUntil(page, []);
  await page.getByText('In the same seat, Hard').waitFor();
  await button(page, 'Share result').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Boneyard daily 2027-01-31: I (won|lost) .*#daily=2027-01-31$/,
  );
  await button(page, 'Fair shuffle').click();
  await page.getByText('so its deals are public').waitFor();
  expect((await download(page, 'Download record')).data).toMatchObject({
    public: true,
    table: 'classic-fives',
    cut: '',
  });
  expect(await stored(page, 'match')).toEqual(unfinished);
});
