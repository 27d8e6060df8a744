import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandAt } from './support/command.js';
import { savedAt, stored, startSite } from './support/fixture.js';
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
const fixture = (name) => readFileSync(`packages/web/test/fixtures/${name}-1.json`, 'utf8');

async function position(page) {
  await untilWaiting(page);

  return [await tilesIn(page, 'hand'), await tilesIn(page, 'line')];
}

async function started(options) {
  const opened = await open(options);
  await button(opened.page, 'Play').click();
  await untilWaiting(opened.page);
  return opened;
}

test('a closed tab resumes at the same position under the same seal, whatever the query', async () => {
  const { page, context } = await started();
  await takeTurn(page);
  const [before, { secret }] = [await position(page), await stored(page, 'match')];
  const address = page.url();
  await page.close();
  const again = await context.newPage();
  await again.goto(`${address}?table=partners&level=easy`);
  expect(await position(again)).toEqual(before);
  expect((await stored(again, 'match')).secret).toBe(secret);
});

test('two tabs play one match, and count its result once', async () => {
  const { page, context, errors } = await started({ settings: { target: 20 } });
  const other = await context.newPage();
  await other.goto(page.url());
  for (
    let tabs = [page, other];
    (await untilWaiting(tabs[0])) !== 'matchOver';
    tabs = tabs.toReversed()
  ) {
    if ((await stateOf(tabs[0])) === 'handOver') await button(tabs[0], 'Next hand').click();
    else await takeTurn(tabs[0]);
    const ahead = [await position(tabs[0]), await stateOf(tabs[0])];
    await expect.poll(async () => [await position(tabs[1]), await stateOf(tabs[1])]).toEqual(ahead);
  }
  expect((await stored(page, 'statistics')).results).toHaveLength(1);
  expect(await stored(other, 'match')).toBeNull();
  expect(verify((await downloadRecord(other)).path, '--require-audit').status).toBe(0);
  expect(errors).toEqual([]);
});

test('Play in a tab left at the menu joins the match of the other tab', async () => {
  const { page, context } = await open();
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Play').click();
  const first = await position(other);
  await button(page, 'Play').or(button(page, 'Resume')).click();
  await expect.poll(() => position(page)).toEqual(first);
});

test.each([
  [
    'full',
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    },
  ],
  [
    'blocked',
    () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('no', 'SecurityError');
        },
      }),
  ],
])('storage that is %s never stops play, and the player is told once', async (_, sabotage) => {
  const { page, errors } = await open({ prepare: (context) => context.addInitScript(sabotage) });
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Instant' }).check();
  await page.getByLabel('Target').fill('10');
  await button(page, 'Close').click();
  await page.getByText('not letting Boneyard save').waitFor();
  await button(page, 'Dismiss').click();
  await button(page, 'Play').click();
  expect(await playUntil(page, [])).toBe('matchOver');
  expect(await button(page, 'Dismiss').count()).toBe(0);
  expect(errors).toEqual([]);
});

test('damaged and newer data is set aside, and never overwritten', async () => {
  const storage = {
    'boneyard.match': '{"version":1,"hands":[[',
    'boneyard.statistics': '{"version":2,"results":"later"}',
  };
  const { page } = await started({ storage, settings: { target: 10 } });
  await playUntil(page, []);
  expect(await page.evaluate(() => Object.values({ ...localStorage }))).toEqual(
    expect.arrayContaining(Object.values(storage)),
  );
  expect(await page.getByText('set aside').count()).toBe(2);
});

test('statistics are exported without the unfinished match, erased, and imported whole', async () => {
  const storage = {
    'boneyard.statistics': fixture('statistics'),
    'boneyard.match': fixture('match'),
  };
  const { page } = await open({ storage });
  const { results } = JSON.parse(fixture('statistics'));
  await button(page, 'Options').click();
  await page.getByRole('button', { name: /^Menu/ }).click();
  await button(page, 'Statistics').click();
  const { path } = await download(page, 'Export');
  expect(readFileSync(path, 'utf8')).not.toContain(JSON.parse(fixture('match')).secret);
  await button(page, 'Erase').click();
  await button(page, 'Yes, erase all').click();
  expect((await stored(page, 'statistics')).results).toEqual([]);
  for (const added of [results.length, 0]) {
    await page.getByLabel('Import').setInputFiles(path);
    await page.getByText(`${added} new result`).waitFor();
  }
  expect((await stored(page, 'statistics')).results).toEqual(results);
  await page
    .getByRole('button', { name: /^(Won|Lost)/ })
    .first()
    .click();
  await page.getByText('Luck or skill?').waitFor();
  await button(page, 'Close').click();
  await page.getByLabel('Import').setInputFiles('package.json');
  await page.getByText('package.json: format:').waitFor();
});

test('a past match is listed even when the browser cannot read its time', async () => {
  const { version, results } = JSON.parse(fixture('statistics'));
  const odd = results.map((result) => ({ ...result, endedAt: '2026-03-04T05:06:07+01' }));
  const storage = { 'boneyard.statistics': JSON.stringify({ version, results: odd }) };
  const { page, errors } = await open({ storage });
  await button(page, 'Statistics').click();
  await page.getByText('2026-03-04').first().waitFor();
  expect(errors).toEqual([]);
});

test.each([
  ['silently', () => self.close()],
  [
    'with an error',
    () =>
      void setTimeout(() => {
        throw new Error('dead');
      }),
  ],
])('a worker that dies %s is restarted and asked again', async (_, die) => {
  const { page } = await started({ settings: { level: 'hard', target: 40 } });
  await playUntil(page, [], () => page.workers().length > 0);
  const [first] = page.workers();
  await first.evaluate(die);
  await playUntil(page, []);
  await expect.poll(() => page.workers().filter((worker) => worker !== first).length).toBe(1);
  expect(verify((await downloadRecord(page)).path, '--require-audit').status).toBe(0);
});

test('where the module cannot run, the page says so and offers Medium', async () => {
  const { storage } = await savedAt('classic-draw', (hand) => hand.steps.length === 0, {
    level: 'hard',
    target: 60,
  });
  const { page } = await open({
    storage,
    prepare: (context) => context.route('**/*.wasm', (route) => route.abort()),
  });
  const accept = async () => {
    await page.getByText('Hard cannot run').waitFor();
    await button(page, 'Use Medium').click();
  };
  await Promise.all([playUntil(page, []), accept()]);
  expect(await page.textContent('.terms')).toContain('Medium');
  expect((await stored(page, 'statistics')).results).toMatchObject([{ level: 'medium' }]);
  const { path, data } = await downloadRecord(page);
  expect(data.players[1].changes).toMatchObject([{ bot: 'medium' }]);
  expect(verify(path, '--require-audit').status).toBe(0);
});
