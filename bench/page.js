// Interaction to Next Paint, measured by web-vitals through whole matches, with the CPU slowed.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { host, launch, visit, WEB } from '../test/support/site.js';

const { values: options } = parseArgs({
  options: {
    slowed: { type: 'string', default: '4' },
    visits: { type: 'string', default: '8' },
    target: { type: 'string', default: '30' },
  },
});

const TABLES = ['classic-draw', 'club-fives-4', 'partners', 'cuban'];
const TOOLS = ['Sort', 'Zoom', 'Zoom', 'Hint'];
const PANELS = ['Options', 'History', 'Fair shuffle', 'Review'];
const MENU_PANELS = ['Statistics', 'Settings'];
const REACTION_MS = 200;
/** A new profile opens a window of its own, which keeps the machine busy for about this long. */
const WINDOW_OPENS_MS = 1000;

const library = join(
  dirname(createRequire(import.meta.url).resolve('web-vitals')),
  'web-vitals.attribution.iife.js',
);

/** Runs in the page. */
function watch() {
  const note = ({ value, attribution }) =>
    (window.inp = { ms: value, on: attribution.interactionTarget });
  const generateTarget = (node) =>
    (node?.closest?.('button') ?? node)?.outerHTML?.replace(/<svg.*<\/svg>/, '').slice(0, 70);
  window.webVitals.onINP(note, { reportAllChanges: true, durationThreshold: 16, generateTarget });
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-state=menu]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.menuMs = performance.now())));
  }).observe(document, { subtree: true, childList: true });
}

/** Runs in the page: the middle of the button with this name, or else of the next thing to do. */
function pointOf(name) {
  const scope = [...document.querySelectorAll('dialog')].at(-1) ?? document;
  const { state } = document.querySelector('[data-state]').dataset;
  if (!name && state === 'matchOver') return 'over';
  const target = name
    ? [...scope.querySelectorAll('button')].find(
        (each) => (each.ariaLabel ?? each.textContent.trim()) === name,
      )
    : (scope.querySelector('[data-next]') ??
      scope.querySelector('[data-hand] [aria-disabled=false]'));
  // A panel rises into place, and the camera glides.
  if (!target || target.closest('dialog')?.getAnimations().length) return undefined;
  const { x, y, width, height } = target.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps by coordinates: Playwright's own checks would run in the page, and be slowed with it. */
async function tap(page, name) {
  for (let tries = 0; tries < 300; tries++) {
    await sleep(REACTION_MS);
    const point = await page.evaluate(pointOf, name);
    if (point === 'over') return false;
    if (point) return page.touchscreen.tap(point.x, point.y).then(() => true);
  }
  throw new Error(`nothing to tap: ${name ?? 'no next move'}`);
}

async function inpOf(page) {
  // The library reports when the page is idle.
  await sleep(500);
  return page.evaluate(() => window.inp);
}

async function measureVisit(browser, url, table) {
  const beforeLoad = async (page) => {
    await page.addInitScript(
      `${readFileSync(library, 'utf8')};window.webVitals = webVitals;(${watch})()`,
    );
    await sleep(WINDOW_OPENS_MS);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: Number(options.slowed) });
  };
  const settings = { level: 'hard', pace: 'quick', sound: true };
  const untilShown = (page) =>
    page.waitForFunction(() => window.menuMs, undefined, { polling: 200 });
  const { page, context } = await visit(browser, `${url}?table=${table}&target=${options.target}`, {
    beforeLoad,
    untilShown,
    settings,
    hasTouch: true,
  });
  for (const name of ['Play', undefined, ...TOOLS]) await tap(page, name);
  while (await tap(page));
  const match = await inpOf(page);
  for (const name of PANELS.flatMap((each) => [each, 'Close'])) await tap(page, name);
  for (const name of ['Menu', ...MENU_PANELS.flatMap((each) => [each, 'Close'])])
    await tap(page, name);
  const [panels, menu] = [await inpOf(page), await page.evaluate(() => window.menuMs)];
  await context.close();
  console.error(
    `${table}: ${match.ms} ms on ${match.on}; with panels ${panels.ms} ms on ${panels.on}`,
  );
  return { match: match.ms, panels: panels.ms, menu };
}

const [browser, server] = await Promise.all([launch(), host(WEB)]);
const visits = [];
try {
  for (let index = 0; index < Number(options.visits); index++) {
    visits.push(await measureVisit(browser, server.url, TABLES[index % TABLES.length]));
  }
} finally {
  server.stop();
  await browser.close();
}

const MEASURES = {
  match: { name: 'INP through a match', targetMs: 150 },
  panels: { name: 'INP with panels', targetMs: 200 },
  menu: { name: 'Menu shown, with an empty cache', targetMs: 1500 },
};
for (const [key, { name, targetMs }] of Object.entries(MEASURES)) {
  const times = visits.map((each) => Math.round(each[key])).toSorted((a, b) => a - b);
  const quartile = times[Math.ceil(0.75 * times.length) - 1];
  if (quartile > targetMs) process.exitCode = 1;
  console.log(
    `${name}: ${quartile} ms at the 75th percentile of ${times.length} visits (${times[0]} to ${times.at(-1)}), target at most ${targetMs}`,
  );
}
