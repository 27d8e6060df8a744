// A player who taps anything.

import { expect } from 'vitest';
import { verifyRecord } from '@boneyard/ai-wasm';
import { LEVELS } from '@boneyard/ai-wasm/levels';
import { TABLES } from '@boneyard/engine';
import { button, download } from './player.js';

/** Runs in the page: makes its deals, and the monkey's taps, follow from a seed. */
function seedThePage(seed) {
  let state = 1 + seed;
  window.roll = (bound) =>
    Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * bound);
  crypto.getRandomValues = (bytes) => bytes.map(() => window.roll(256));
}

/** Runs in the page: taps anything but the ways out of the match, until it is over. */
async function tapAtRandom() {
  const WAYS_OUT = /give up|^\s*Menu|Download|Copy|Share|Settings/i;
  for (let taps = 0; taps < 20_000; taps++) {
    await new Promise((resolve) => setTimeout(resolve));
    const { state } = document.querySelector('[data-state]').dataset;
    const dialog = [...document.querySelectorAll('dialog')].at(-1);
    if (state === 'matchOver' && !dialog) return 'finished';
    const scope = dialog ?? document;
    const eager = scope.querySelectorAll(
      '[data-next], [data-arm], [data-hand] [aria-disabled=false], .panel-head button',
    );
    const pool =
      eager.length > 0 && window.roll(4) > 0
        ? eager
        : scope.querySelectorAll('button, input[type=radio], [role=switch]');
    const target = pool[window.roll(pool.length)];
    // While the computer thinks there is little else to tap, and a match of take-backs never ends.
    const isWanted = !/Take back/.test(target.textContent) || window.roll(4) === 0;
    if (isWanted && !WAYS_OUT.test(target.ariaLabel ?? target.textContent)) target.click();
  }
  return 'stalled';
}

/** A short match at this table must end with no error and no stall, and pass the audit. */
export async function monkeyPlays(open, table, seed) {
  const target = TABLES[table].rules.award === 'point' ? 2 : 25;
  const { page, errors } = await open({
    path: `?table=${table}&target=${target}&level=${LEVELS[seed % LEVELS.length]}`,
    prepare: (context) => context.addInitScript(seedThePage, seed),
  });
  await button(page, 'Play').click();
  await page.waitForSelector('[data-line]');
  expect(await page.evaluate(tapAtRandom)).toBe('finished');
  // The last tap may have asked for a panel that is still loading, and would cover the button.
  await button(page, 'Fair shuffle').dispatchEvent('click');
  expect(await verifyRecord((await download(page, 'Download record')).data)).toMatchObject({
    ok: true,
    audited: true,
  });
  expect(errors).toEqual([]);
}
