import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { NETS } from '@boneyard/ai-wasm/workshop';
import { scratchFolder } from './support/command.js';
import { startSite } from './support/fixture.js';
import { button, playUntil, stateOf, takeTurn, tilesIn, untilWaiting } from './support/player.js';

const open = await startSite();
const folder = scratchFolder();

/** A copy of the game on a plain static host, under a sub-path, installed by one visit. */
async function published(name, settings) {
  const files = join(folder, 'games', name);
  cpSync('dist/web', files, { recursive: true });
  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const unplug = () => server.close().closeAllConnections();
  onTestFinished(unplug);
  const opened = await open({
    url: `http://127.0.0.1:${server.address().port}/games/${name}/`,
    serviceWorkers: 'allow',
    settings,
  });
  await opened.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { ...opened, files, unplug };
}

test('after one visit, Hard and the coach work with every net and no connection', async () => {
  const { page, unplug } = await published('offline', { target: 1 });
  const address = page.url();
  unplug();
  for (const { tables } of NETS) {
    await page.goto(`${address}?table=${tables[0]}&level=hard`);
    await button(page, 'Play').click();
    await playUntil(page, []);
    await button(page, 'Review').click();
    await page.getByText('Opponent audited').waitFor();
    await page.getByText('Luck or skill?').waitFor();
    await button(page, 'Close').click();
  }
  await page.reload();
  expect(await stateOf(page)).toBe('menu');
});

test('a new release waits for the match to be left, and then takes over', async () => {
  const { page, files } = await published('update');
  await button(page, 'Play').click();
  await untilWaiting(page);
  const rewrite = (name, ...change) =>
    writeFileSync(join(files, name), readFileSync(join(files, name), 'utf8').replace(...change));
  rewrite('index.html', '<title>', '<title>New ');
  rewrite('sw.js', /(url:"index.html",revision:")/, '$1new');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);

  await takeTurn(page);
  await untilWaiting(page);
  const held = await tilesIn(page, 'hand');
  expect(await page.title()).not.toContain('New');
  await button(page, 'Options').click();
  await page.getByRole('button', { name: /^Menu/ }).click();
  await expect.poll(() => page.title().catch(() => '')).toContain('New');
  await untilWaiting(page);
  expect(await tilesIn(page, 'hand')).toEqual(held);
});

test('the game is installable, and its policy allows no other origin', async () => {
  const { page, context } = await published('install');
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send('Page.getInstallabilityErrors');
  expect(
    installabilityErrors.map((error) => error.errorId).filter((id) => id !== 'in-incognito'),
  ).toEqual([]);
  const policy = await page.getAttribute('meta[http-equiv=Content-Security-Policy]', 'content');
  expect(policy).toMatch(/^default-src 'self';/);
  expect(policy).not.toMatch(/[*:]/);
});

test('the menu takes at most 200 KB gzipped, and everything 2 MB', async () => {
  const asked = new Set();
  const { page } = await open({
    prepare: (context) =>
      context.on('request', (request) => asked.add(new URL(request.url()).pathname)),
  });
  await page.waitForLoadState('networkidle');
  const before = [...asked].map(
    (path) => gzipSync(readFileSync(join('dist/web', path === '/' ? 'index.html' : path))).length,
  );
  const files = readdirSync('dist/web', { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const all = files.map((file) => readFileSync(join(file.parentPath, file.name)).length);
  const [menu, whole] = [before, all].map((sizes) => sizes.reduce((sum, size) => sum + size));
  console.log(`${menu} bytes gzipped before the menu, and ${whole} bytes in all, not compressed`);
  expect(menu).toBeLessThanOrEqual(200_000);
  expect(whole).toBeLessThanOrEqual(2_000_000);
});
