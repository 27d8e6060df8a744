// The built game, served by its own command, in a real Chromium.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const PHONE = { width: 360, height: 640 };

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('No Chromium on the PATH: install one, or set CHROMIUM to its path.');
  return found;
}

export function launch() {
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
  ];
  return chromium.launch({ executablePath: findChromium(), args });
}

export async function serve(command = 'dist/bin/boneyard.js') {
  const server = spawn(process.execPath, [command, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(server.stdout, 'data');
  return { url: /http\S+/.exec(line)[0], stop: () => server.kill() };
}

const untilDrawn = (page) => page.waitForSelector('[data-state]');

/** A page in a profile of its own. `errors` collects whatever goes wrong in it. */
export async function visit(
  browser,
  url,
  { settings, storage = {}, prepare, beforeLoad, untilShown = untilDrawn, ...options } = {},
) {
  const stored = settings
    ? { 'boneyard.settings': JSON.stringify({ version: 1, sound: false, ...settings }), ...storage }
    : storage;
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    viewport: PHONE,
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    ...options,
  });
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await prepare?.(context);
  const page = await context.newPage();
  await beforeLoad?.(page);
  await page.goto(url);
  await untilShown(page);
  return { page, context, errors };
}
