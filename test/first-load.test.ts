import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fixture } from '../packages/web/test/storage/player.js';
import { startSite } from './support/fixture.js';
import { button } from './support/player.js';
import { WEB } from './support/site.js';

const open = await startSite();
const storage = { 'boneyard.settings': fixture('settings-1') };

test.each([
  ['a first visit', { settings: null }],
  ['the first visit after release 1.0.0, in Spanish', { locale: 'es', settings: null, storage }],
])('the menu takes at most 150 KB gzipped on %s', async (visit, options) => {
  const asked = new Set();
  const { page } = await open({
    ...options,
    prepare: (context) =>
      context.on('request', (request) => asked.add(new URL(request.url()).pathname)),
  });
  await page.waitForLoadState('networkidle');
  const size = [...asked]
    .filter((path) => /\.(js|css)$/.test(path))
    .reduce((sum, path) => sum + gzipSync(readFileSync(join(WEB, path))).length, 0);
  console.log(`${size} bytes of script and styles, gzipped, before the menu on ${visit}`);
  expect(size).toBeLessThanOrEqual(150_000);
});

test('the menu does not wait for fonts, and says so when its script does not come', async () => {
  const { page, context } = await open();
  await context.route('**/*.woff2', () => {});
  await page.reload({ waitUntil: 'commit' });
  await button(page, 'Play').waitFor();
  const fonts = await page.evaluate(() =>
    [...document.fonts].map(({ status, display }) => `${status} ${display}`),
  );
  expect(fonts).toEqual(['loading swap', 'loading swap']);

  await context.route('**/*.js', (route) => route.abort());
  await page.reload({ waitUntil: 'domcontentloaded' });
  await page.evaluate(() => document.getAnimations().forEach((wait) => wait.finish()));
  await page.getByText('Boneyard has not started yet').waitFor();
});

test('the offline copy takes at most 4 MB', () => {
  const paths = [...readFileSync(join(WEB, 'sw.js'), 'utf8').matchAll(/"url":"(.*?)"/g)];
  const size = paths.reduce((sum, [, path]) => sum + statSync(join(WEB, path)).size, 0);
  console.log(`${size} bytes in the offline copy, not compressed`);
  expect(size).toBeGreaterThan(1_000_000);
  expect(size).toBeLessThanOrEqual(4_000_000);
});
