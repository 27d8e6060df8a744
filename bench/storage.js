// How long the menu and the statistics take to open with 200 matches stored and with 20,000.

import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILDS, playOut } from '@boneyard/ai-wasm';
import {
  chainFrom,
  hash,
  recordOf,
  scoresOf,
  seatsOf,
  startMatch,
  TABLES,
  winningSides,
} from '@boneyard/engine';
import { chromium } from 'playwright-core';
import { findChromium, host, PHONE, WEB } from '../test/support/site.js';

const VISITS = 15;
const TARGET_RATIO = 2;
/** Of 15 sorted times, these two bound the median with 96% confidence. */
const [LOW, HIGH] = [3, 11];

/** One whole match at each table that ends in reasonable time between equals. */
async function playMatches() {
  const tables = Object.values(TABLES).filter(({ rules }) => rules.finish !== 'love');
  const played = [];
  for (const table of tables) {
    const match = await playOut(startMatch(table), chainFrom(hash(table.id)), 'medium');
    const computer = { name: '', bot: 'medium', build: BUILDS.medium };
    const players = seatsOf(table).map((seat) => (seat === 0 ? { name: '' } : computer));
    const [won, scores] = [winningSides(match)[0] === 0, scoresOf(match)];
    played.push({
      table: table.id,
      level: 'medium',
      won,
      scores,
      assisted: false,
      accuracy: 70,
      record: recordOf(match, { players }),
    });
  }
  return played;
}

function backupOf(count, played) {
  const results = Array.from({ length: count }, (_, index) => ({
    ...played[index % played.length],
    id: hash(String(index)).slice(0, 16),
    endedAt: new Date(Date.UTC(2020, 0, 1, index)).toISOString(),
  }));
  return JSON.stringify({ format: 'boneyard-data', version: 2, results });
}

/** Runs in the page. Resolves with the time of the first frame that has `selector` in it. */
function watchFor(selector) {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector) ? resolve(performance.now()) : requestAnimationFrame(look);
    look();
  });
}

/** A profile on disk, with `count` matches imported through the page. */
async function profileWith(count, played) {
  const file = join(folder, `${count}.json`);
  writeFileSync(file, backupOf(count, played));
  const context = await chromium.launchPersistentContext(join(folder, `profile-${count}`), {
    executablePath: findChromium(),
    args: ['--disable-gpu'],
    viewport: PHONE,
    serviceWorkers: 'block',
  });
  await context.addInitScript(
    `window.watchFor = ${watchFor}; window.menuShown = watchFor('[data-state=menu]');`,
  );
  const [page] = context.pages();
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Statistics' }).click();
  const start = performance.now();
  await page.getByLabel('Import').setInputFiles(file);
  await page.getByText(`${count.toLocaleString('en')} new results`).waitFor({ timeout: 150_000 });
  const seconds = (performance.now() - start) / 1000;
  console.log(
    `${count} matches: ${(statSync(file).size / 1e6).toFixed(1)} MB imported in ${seconds.toFixed(1)} s`,
  );
  await page.goto('about:blank');
  return { context, page, menu: [], statistics: [] };
}

async function visit({ page, menu, statistics }) {
  await page.goto(site.url);
  menu.push(await page.evaluate(() => window.menuShown));
  const time = await page.getByRole('button', { name: 'Statistics' }).evaluate(async (button) => {
    const start = performance.now();
    button.click();
    return (await window.watchFor('.past-matches > button')) - start;
  });
  statistics.push(time);
  await page.goto('about:blank');
}

function summaryOf(times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  const median = sorted[(VISITS - 1) / 2];
  return { median, text: `${median} ms (${sorted[LOW]} to ${sorted[HIGH]})` };
}

const folder = mkdtempSync(join(tmpdir(), 'boneyard-'));
const site = await host(WEB);
const played = await playMatches();
const profiles = [await profileWith(200, played), await profileWith(20_000, played)];
// In turn, so that a busy moment slows both.
for (let round = 0; round < VISITS; round++) for (const profile of profiles) await visit(profile);
for (const name of ['menu', 'statistics']) {
  const [few, many] = profiles.map((profile) => summaryOf(profile[name]));
  const ratio = many.median / few.median;
  if (ratio > TARGET_RATIO) process.exitCode = 1;
  console.log(
    `${name}: ${few.text} with 200, ${many.text} with 20,000, ratio ${ratio.toFixed(2)}, target at most ${TARGET_RATIO}`,
  );
}
for (const { context } of profiles) await context.close();
site.stop();
rmSync(folder, { recursive: true });
