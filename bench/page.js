// The page's speed in Chromium, with the CPU slowed.

import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { button } from '../test/support/player.js';
import { launch, serve, visit } from '../test/support/site.js';
import { leaveOneButton, nextTap, watch, watchFrames } from './page-watch.js';

const { values: options } = parseArgs({
  options: {
    slowed: { type: 'string', default: '4' },
    loads: { type: 'string', default: '15' },
    matches: { type: 'string', default: '8' },
    server: { type: 'string' },
  },
});

const { RECORDS_KEPT } = (await runnerImport('./packages/web/src/storage/statistics.ts')).module;

const TABLES = ['club-fives-2', 'partners'];
const REACTION_MS = 350;
const PRESS_MS = 60;
const ANSWER_MS = 300;
const BARE_TAPS = 40;
const TOURS = 8;
const MENU_TOUR = ['Daily deal', 'Rules and tips', 'Statistics', 'Settings'].flatMap((name) => [
  name,
  'Close',
]);
const TABLE_TOUR = [
  'Sort',
  'Zoom',
  'Fit',
  'Hint',
  'Options',
  'Close',
  'Fair shuffle',
  'Close',
  'Take back',
];
/** A new profile opens a window of its own, which keeps both cores busy for about this long. */
const WINDOW_OPENS_MS = 2000;

/** The statistics of a player who has had this match as often as records are kept. */
function veteranOf({ statistics }) {
  const { version, results } = JSON.parse(statistics);
  const many = Array.from({ length: RECORDS_KEPT }, (_, id) => ({
    ...results[0],
    id: String(id),
    accuracy: 80,
  }));
  return { 'boneyard.statistics': JSON.stringify({ version, results: many }) };
}

/** The page with nothing in the cache. */
async function coldVisit(browser, url, table, storage) {
  const beforeLoad = async (page) => {
    await page.addInitScript(watch);
    await sleep(WINDOW_OPENS_MS);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: Number(options.slowed) });
  };
  const settings = { table, level: 'hard', target: 100, sound: true };
  // Waiting for a selector would load Playwright's own script inside the time being measured.
  const untilShown = (page) => page.evaluate(() => window.menuShown);
  const terms = { beforeLoad, untilShown, settings, storage, hasTouch: true };
  return (await visit(browser, url, terms)).page;
}

async function timeMenu(browser, url, storage) {
  const page = await coldVisit(browser, url, TABLES[0], storage);
  const ms = await page.evaluate(() => window.menuShown);
  await page.context().close();
  return ms;
}

async function touch(session, point) {
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  // A finger does not wait for the page to finish with its press.
  await Promise.all([
    send('touchStart', [point]),
    sleep(PRESS_MS).then(() => send('touchEnd', [])),
  ]);
  // Asking for the next tap at once would put the asking inside the time being measured.
  await sleep(ANSWER_MS);
}

/** What the browser itself takes to answer a tap, on a page with one button and nothing else. */
async function timeBareTaps(browser, url) {
  const page = await coldVisit(browser, url, TABLES[0]);
  const session = await page.context().newCDPSession(page);
  await page.evaluate(leaveOneButton);
  for (let taps = 0; taps < BARE_TAPS; taps++)
    await touch(session, await page.evaluate(nextTap, REACTION_MS));
  const { taps } = await page.evaluate(() => window.seen);
  await page.context().close();
  return taps;
}

/** The buttons that a match does not need: the tools, and those that open and close panels. */
async function timeTools(browser, url, storage) {
  const page = await coldVisit(browser, url, TABLES[0], storage);
  const session = await page.context().newCDPSession(page);
  const tour = async (names) => {
    for (const name of names) {
      await sleep(REACTION_MS);
      const { x, y, width, height } = await button(page, name).boundingBox();
      await sleep(REACTION_MS);
      await touch(session, { x: x + width / 2, y: y + height / 2 });
    }
  };
  await tour(MENU_TOUR);
  // The tools have most to do once the player has laid a tile, and is choosing the next.
  const isReady = `.game:has(.rack.choosing):not(:has([data-arm], .tools [aria-disabled=true]))`;
  for (let place; (place = await page.evaluate(nextTap, REACTION_MS));) {
    if (await page.locator(isReady).count()) break;
    await touch(session, place);
  }
  await tour(TABLE_TOUR);
  const { taps } = await page.evaluate(() => window.seen);
  await page.context().close();
  return taps.filter(({ name }) => [...MENU_TOUR, ...TABLE_TOUR].includes(name));
}

async function watchMatch(browser, url, table, { storage, frames } = {}) {
  const page = await coldVisit(browser, url, table, storage);
  const session = await page.context().newCDPSession(page);
  if (frames) await page.evaluate(watchFrames);
  for (let place; (place = await page.evaluate(nextTap, REACTION_MS));) await touch(session, place);
  const seen = await page.evaluate(() => ({
    ...window.seen,
    statistics: localStorage.getItem('boneyard.statistics'),
  }));
  await page.context().close();
  return seen;
}

/** A quantile, with the 95% interval that the ranks of the values give it. */
function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const rank = share * sorted.length;
  const spread = 1.96 * Math.sqrt(rank * (1 - share));
  const [low, middle, high] = [rank - spread, rank, rank + spread].map((each) =>
    Math.round(sorted[Math.min(Math.max(Math.floor(each), 0), sorted.length - 1)]),
  );
  return { ms: middle, text: `${middle} (${low} to ${high})` };
}

function row(values, share, target) {
  const { ms, text } = quantile(values, share);
  return {
    count: values.length,
    'median ms': quantile(values, 0.5).text,
    'judged at': share,
    ms: text,
    'worst ms': Math.round(Math.max(...values)),
    'of target': Number((ms / target).toFixed(2)),
  };
}

function report({ menus, veteranMenus, matches, toolTaps, bareTaps, frames }) {
  const all = (name) => matches.flatMap((match) => match[name]);
  const times = (taps) => taps.map((tap) => tap.raised ?? tap.answered ?? tap.drawn);
  const clicks = (taps) => taps.map((tap) => tap.answered ?? tap.drawn);
  const drawn = (taps) => taps.map((tap) => tap.drawn);
  const names = [...new Set(all('taps').map((tap) => tap.name))];
  const tapsOn = (name) => all('taps').filter((tap) => tap.name === name);
  const longTasksThat = (overlap) =>
    matches.flatMap(({ longTasks, thinking }) =>
      longTasks.filter((task) => thinking.some((thought) => overlap(task, thought))),
    ).length;
  const whileThinking = longTasksThat(([, end], [asked, told]) => asked < end && end <= told);
  const drawingAnswer = longTasksThat(([start, end], [, told]) => start <= told && told < end);
  console.log(`CPU slowed ${options.slowed} times`);
  console.table({
    menu: row(menus, 0.5, 1500),
    [`menu, ${RECORDS_KEPT} stored`]: row(veteranMenus, 0.5, 1500),
    'tap in a match': row(times(all('taps')), 0.95, 100),
    ...Object.fromEntries(names.map((name) => [`- ${name}`, row(times(tapsOn(name)), 0.95, 100)])),
    'the same, after the click': row(clicks(all('taps')), 0.95, 100),
    'the same, all drawn': row(drawn(all('taps')), 0.95, 100),
    'tap on a tool or panel': row(times(toolTaps), 0.95, 100),
    'the same, panel drawn': row(drawn(toolTaps), 0.95, 100),
    'tap on a bare page': row(times(bareTaps), 0.95, 100),
    grade: row(all('grades'), 0.95, 300),
    frame: row(frames, 0.95, 17),
  });
  console.log(`Long tasks in ${all('thinking').length} of Hard's moves:`);
  console.log(`${whileThinking} while it thinks, and ${drawingAnswer} that draw its answer`);
}

const [browser, server] = await Promise.all([launch(), serve(options.server)]);
try {
  const { url } = server;
  const matches = [await watchMatch(browser, url, TABLES[0])];
  const veteran = veteranOf(matches[0]);
  while (matches.length < Number(options.matches))
    matches.push(
      await watchMatch(browser, url, TABLES[matches.length % TABLES.length], { storage: veteran }),
    );
  const toolTaps = [];
  for (let tours = 0; tours < TOURS; tours++)
    toolTaps.push(...(await timeTools(browser, url, veteran)));
  const bareTaps = await timeBareTaps(browser, url);
  // Counting frames makes the page draw every one, so that match's taps are left out.
  const { frames } = await watchMatch(browser, url, TABLES[0], { frames: true });
  const [menus, veteranMenus] = [[], []];
  while (menus.length < Number(options.loads)) {
    menus.push(await timeMenu(browser, url));
    veteranMenus.push(await timeMenu(browser, url, veteran));
  }
  report({ menus, veteranMenus, matches, toolTaps, bareTaps, frames });
} finally {
  server.stop();
  await browser.close();
}
