// How long the study takes to show its choices and who holds what, with the CPU slowed.

import { seatViewOf } from '@boneyard/dealer';
import { formatPositionLink } from '@boneyard/engine';
import { positionAt } from '../test/support/positions.js';
import { host, launch, visit, WEB } from '../test/support/site.js';

const SLOWED = 4;
const TABLES = ['classic-draw', 'classic-block', 'club-fives-4', 'partners', 'cuban'];
const STEPS = [2, 5, 8, 11];

/** Runs in the page: opens a position, and waits until its analysis is drawn. */
async function timeOpening(hash) {
  const before = document.querySelector('[data-choice]');
  const started = performance.now();
  location.hash = hash;
  const isShown = () =>
    !before?.isConnected &&
    document.querySelector('[data-choice]') &&
    document.querySelector('[data-holds]');
  while (!isShown()) await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

const links = TABLES.flatMap((table) =>
  STEPS.map((steps) => {
    const wanted = ({ hand }) => hand.steps.length >= steps && hand.legal.length > 2;
    return formatPositionLink('', seatViewOf(positionAt({ table }, wanted).shown));
  }),
);

const [browser, server] = await Promise.all([launch(), host(WEB)]);
try {
  const { page } = await visit(browser, server.url, {});
  // Chromium cannot slow a worker, so the whole time at full speed is multiplied instead.
  const times = [];
  for (const link of new Set(links))
    times.push(Math.round(SLOWED * (await page.evaluate(timeOpening, link))));
  const [first, ...later] = times;
  later.sort((a, b) => a - b);
  console.log(`The first analysis, with the study's loading: ${first} ms`);
  console.log(
    `The next ${later.length}: median ${later[later.length >> 1]} ms (${later[0]} to ${later.at(-1)}), target at most 1000`,
  );
} finally {
  server.stop();
  await browser.close();
}
