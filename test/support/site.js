// The built game, served by its own command, in a real Chromium.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import which from 'which';

/** The page's files. BONEYARD_WEB names another build of them, to try without the whole product. */
export const WEB = process.env.BONEYARD_WEB ?? 'dist/web';

export const PHONE = { width: 360, height: 640 };

/** The Chromium on the PATH, or else Playwright's own, which is fetched the first time. */
export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found =
    process.env.CHROMIUM ?? names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  if (!existsSync(chromium.executablePath())) {
    const manifest = createRequire(import.meta.url).resolve('playwright-core/package.json');
    const install = [join(dirname(manifest), 'cli.js'), 'install', '--no-shell', 'chromium'];
    execFileSync(process.execPath, install, { stdio: 'inherit' });
  }
  return chromium.executablePath();
}

export function launchOptions(...flags) {
  const args = [
    ...flags,
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
  ];
  return { executablePath: findChromium(), args };
}

export const launch = (...flags) => chromium.launch(launchOptions(...flags));

/** A folder on a plain static host. `intercept` may answer a request first. */
export async function host(folder, intercept = (request, response, next) => next()) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) =>
    intercept(request, response, () => files(request, response)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}

/** The game's own server, with a store that goes when it stops. */
export async function serve(command = 'dist/bin/boneyard.js', ...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'boneyard-'));
  const quiet = ['--store', join(folder, 'rooms.db'), '--log-level', 'warn'];
  const server = spawn(process.execPath, [command, '--port', '0', ...quiet, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  server.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const [line] = await once(server.stdout, 'data');
  return { url: /http\S+/.exec(line)[0], stop: () => server.kill() };
}

const untilDrawn = (page) => page.waitForSelector('[data-state]');

const [DATABASE] = JSON.parse(
  readFileSync(new URL('../fixtures/page-1.1.0.json', import.meta.url), 'utf8'),
).stored.indexedDB;

/** `storage` has texts for local storage, and for each of the database's stores, values by key. */
function storedAs(storage) {
  const localStorage = Object.entries(storage)
    .filter(([, value]) => typeof value === 'string')
    .map(([name, value]) => ({ name, value }));
  const recordsOf = (values = {}) =>
    Object.entries(values).map(([key, value]) => ({ key, value: { version: 1, value } }));
  const stores = DATABASE.stores.map((store) => ({
    ...store,
    records: recordsOf(storage[store.name]),
  }));
  const isEmpty = stores.every(({ records }) => records.length === 0);
  return { localStorage, indexedDB: isEmpty ? [] : [{ ...DATABASE, stores }] };
}

/** A page in a profile of its own, or in `stored`, a dump of one. `errors` collects whatever goes wrong in it. */
export async function visit(
  browser,
  url,
  { settings, storage, stored, prepare, beforeLoad, untilShown = untilDrawn, ...options } = {},
) {
  const seeded = { ...(settings && { settings: { sound: false, ...settings } }), ...storage };
  const context = await browser.newContext({
    viewport: PHONE,
    serviceWorkers: 'block',
    storageState: {
      cookies: [],
      origins: [{ origin: new URL(url).origin, ...(stored ?? storedAs(seeded)) }],
    },
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().stack));
  context.on('console', (message) => {
    // Lingui only warns of a message that has not been loaded.
    const isFault = message.type() === 'error' || message.text().startsWith('Uncompiled message');
    if (isFault) errors.push(message.text());
  });
  await prepare?.(context);
  const page = await context.newPage();
  await beforeLoad?.(page);
  await page.goto(url);
  await untilShown(page);
  return { page, context, errors };
}
