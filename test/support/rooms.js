// Phones round one server of rooms.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, inject, onTestFinished } from 'vitest';
import { Client } from '../../packages/server/test/support/client.js';
import { freePort, spawnServer } from '../../packages/server/test/support/process.js';
import { button, stateOf } from './player.js';
import { visit } from './site.js';

export const box = (page, name) => page.getByRole('textbox', { name, exact: true });
export const until = (page, state) => page.waitForSelector(`[data-state=${state}]`);
export const untilDealt = (page) => page.waitForSelector('[data-hand] [data-tile]');
export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
export const roomIn = (link) => /#room=(\w+)/.exec(link)[1];

export async function press(page, ...names) {
  for (const name of names) await button(page, name).last().click();
}

/** Starts a server for a file, and joins the shared browser. `restart` lets minutes pass in a moment. */
export async function startRooms(...more) {
  const folder = mkdtempSync(join(tmpdir(), 'boneyard-'));
  const flags = [
    '--port',
    await freePort(),
    '--store',
    join(folder, 'rooms.db'),
    '--computer-pause',
    0,
    ...more,
  ];
  let minutesLater = 0;
  function spawn() {
    process.env.MINUTES_LATER = String(minutesLater);
    return spawnServer(flags, 'test/support/late-server.js');
  }
  const browser = await chromium.connect(inject('chromium'));
  let server = await spawn();
  afterAll(async () => {
    await Promise.all([server.stop(), browser.close()]);
    rmSync(folder, { recursive: true });
  });
  return {
    url: server.url,
    async phone(url = server.url, { settings, ...options } = {}) {
      const opened = await visit(browser, url, {
        settings: { pace: 'instant', ...settings },
        ...options,
      });
      onTestFinished(() => opened.context.close());
      return opened;
    },
    async restart({ minutes = 0, signal } = {}) {
      await server.stop(signal);
      minutesLater += minutes;
      server = await spawn();
    },
  };
}

/** A scripted person, for a seat whose screen is not under test. */
export function scripted(url) {
  const client = new Client(new URL(url).origin);
  onTestFinished(() => client.close());
  return client;
}

/** Returns the room's link. */
export async function createRoom(page, name = '') {
  await press(page, 'Play with friends');
  await box(page, 'Your name').fill(name);
  await press(page, 'Create room');
  return box(page, 'Room link').inputValue();
}

export async function joinAs(page, name = '') {
  await box(page, 'Your name').fill(name);
  await press(page, 'Join');
  await button(page, 'Join').waitFor({ state: 'detached' });
}

/** Ana and Beto, each on a phone, looking at their tiles. */
export async function twoAtTable({ phone, url }, query = '?table=classic-block&target=1000') {
  const ana = await phone(url + query);
  const link = await createRoom(ana.page, 'Ana');
  const beto = await phone(link);
  await joinAs(beto.page, 'Beto');
  await press(ana.page, 'Start');
  await Promise.all([untilDealt(ana.page), untilDealt(beto.page)]);
  return { ana, beto, link };
}

/** The page whose turn it is. */
export async function onTurn(...pages) {
  for (;;) {
    for (const page of pages) if ((await stateOf(page)) === 'yourTurn') return page;
  }
}
