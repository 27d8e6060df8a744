import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { formatLink } from '@boneyard/engine';
import { scratchFolder } from './support/command.js';
import { startSite } from './support/fixture.js';
import {
  button,
  playUntil,
  reload,
  stateOf,
  takeTurn,
  tilesIn,
  untilWaiting,
} from './support/player.js';
import { host, WEB } from './support/site.js';

const open = await startSite();
const folder = scratchFolder();

/** A copy of the game on a plain static host, under a sub-path. */
async function publish(name, intercept) {
  const files = join(folder, 'games', name);
  cpSync(WEB, files, { recursive: true });
  const { url, stop } = await host(folder, intercept);
  onTestFinished(stop);
  return { files, url: `${url}games/${name}/`, unplug: stop };
}

const untilInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function installed(name, { intercept, settings } = {}) {
  const site = await publish(name, intercept);
  const opened = await open({ url: site.url, serviceWorkers: 'allow', settings });
  await untilInstalled(opened.page);
  return { ...opened, ...site };
}

/** Publishes a release in which every script has a new name, and the old ones are gone. */
function release(files) {
  const scripts = readdirSync(join(files, 'assets')).filter((name) => name.endsWith('.js'));
  for (const path of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(files, path), 'utf8');
    const renamed = scripts.reduce((all, name) => all.replaceAll(name, `new-${name}`), text);
    writeFileSync(join(files, path), renamed.replace(/"revision":"/g, '$&new'));
  }
  for (const name of scripts)
    renameSync(join(files, 'assets', name), join(files, 'assets', `new-${name}`));
}

const lookForRelease = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const untilNew = (page) => page.waitForSelector('html:has(script[src*="new-"]) [data-state]');
const isNew = async (page) => (await page.locator('script[src*="new-"]').count()) > 0;

test('after one visit, Hard and the review work with no connection', async () => {
  const { page, url, unplug } = await installed('offline');
  unplug();
  await page.goto(`${url}?table=classic-block&target=1&level=hard`);
  await button(page, 'Play').click();
  await playUntil(page, []);
  await button(page, 'Review').click();
  await page.getByText('Luck or skill?').waitFor();
  const missing = await page.evaluate(
    async (names) =>
      (await Promise.allSettled(names.map((name) => fetch(`assets/${name}`)))).flatMap(
        ({ status }, index) => (status === 'rejected' ? names[index] : []),
      ),
    readdirSync(join(WEB, 'assets')),
  );
  expect(missing).toEqual(Array(2).fill(expect.stringMatching(/^language\.es\./)));
});

test('the player’s own language works with no connection, after a new release too', async () => {
  const { page, url, files, unplug } = await installed('spanish', { settings: { language: 'es' } });
  const catalogs = () =>
    page.evaluate(async () => {
      const name = (await caches.keys()).find((each) => each.includes('languages'));
      return (await (await caches.open(name)).keys()).map((request) => request.url);
    });
  await expect.poll(catalogs).toEqual(Array(2).fill(expect.stringContaining('/language.es.')));
  release(files);
  await lookForRelease(page);
  await untilNew(page);
  expect(await catalogs()).toEqual(Array(2).fill(expect.stringContaining('/new-language.es.')));
  unplug();
  await page.goto(url);
  await button(page, 'Jugar').waitFor();
});

test('a record of release 1.0.0 that was audited once is audited again with no connection', async () => {
  const { page, url, unplug } = await installed('earlier');
  const record = JSON.parse(readFileSync('packages/web/test/fixtures/record-1.json', 'utf8'));
  await page.goto(formatLink(url, record));
  await page
    .getByText(/audited/)
    .first()
    .waitFor();
  const verdict = await page
    .getByText(/audited/)
    .first()
    .textContent();
  expect(verdict).not.toMatch(/not/i);
  unplug();
  await reload(page);
  await page.getByText(verdict).waitFor();
});

test('a new release waits for the match to be left, and then opens on the menu', async () => {
  const { page, files } = await installed('update');
  await button(page, 'Play').click();
  await untilWaiting(page);
  release(files);
  await lookForRelease(page);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
  await takeTurn(page);
  await untilWaiting(page);
  const held = await tilesIn(page, 'hand');
  expect(await isNew(page)).toBe(false);

  await page.goBack();
  await untilNew(page);
  expect(await stateOf(page)).toBe('menu');
  await button(page, 'Resume').click();
  await untilWaiting(page);
  expect(await tilesIn(page, 'hand')).toEqual(held);
});

test('an idle tab that updates leaves another tab the files of its match, until that has gone', async () => {
  const { page: idle, context, url, files, errors } = await installed('two-tabs');
  const playing = await context.newPage();
  await playing.goto(`${url}?level=hard`);
  await button(playing, 'Play').click();
  await untilWaiting(playing);
  release(files);
  await lookForRelease(idle);
  await untilNew(idle);

  await playUntil(playing, ['handOver']);
  await button(playing, 'Review').click();
  await playing.getByText('Luck or skill?').waitFor();
  expect([await isNew(playing), errors]).toEqual([false, []]);

  await playing.close();
  const earlier = async () => {
    await reload(idle);
    return (await idle.evaluate(() => caches.keys())).filter((name) => name.includes('earlier'));
  };
  await expect.poll(earlier).toEqual([]);
});

test('a download that failed, of the first copy or of a release, is tried again with no reload', async () => {
  let failing = /\.wasm$/;
  let failures = 0;
  const { url, files } = await publish('failing', (request, response, next) => {
    if (!failing?.test(request.url)) return next();
    failures++;
    response.writeHead(503).end();
  });
  const { page } = await open({ url, serviceWorkers: 'allow' });
  const mend = async () => {
    await expect.poll(() => failures).toBeGreaterThan(0);
    await expect
      .poll(() =>
        page.evaluate(async () =>
          Boolean((await navigator.serviceWorker.getRegistration())?.installing),
        ),
      )
      .toBe(false);
    [failing, failures] = [undefined, 0];
    await lookForRelease(page);
  };
  await mend();
  await untilInstalled(page);

  failing = /new-worker/;
  release(files);
  await lookForRelease(page);
  await mend();
  await untilNew(page);
});

test('the game is installable, allows no other origin, and leaves the host its other pages', async () => {
  const { page, context, files, url } = await installed('install');
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const policy = await page.getAttribute('meta[http-equiv=Content-Security-Policy]', 'content');
  expect(policy).toMatch(/^default-src 'self';[^*:]*$/);

  writeFileSync(join(files, 'about.html'), '<title>About us</title>');
  await page.goto(`${url}about.html`);
  expect(await page.title()).toBe('About us');
  expect(await page.evaluate(async () => (await fetch('health')).status)).toBe(404);
});
