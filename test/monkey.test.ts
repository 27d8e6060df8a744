import { expect, test } from 'vitest';
import { verifyRecord } from '@boneyard/ai-wasm';
import { TABLE_IDS } from '@boneyard/engine';
import { stored, startSite } from './support/fixture.js';

const open = await startSite();
const MATCHES = 50;

/** Makes the page's deals, and the monkey's taps, follow from the address. */
function seedThePage() {
  let state = 1 + Number(new URLSearchParams(location.search).get('seed'));
  window.roll = (bound) =>
    Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * bound);
  crypto.getRandomValues = (bytes) => bytes.map(() => window.roll(256));
}

/** Taps anything but the ways out of the match, until it is over. */
async function tapAtRandom() {
  const WAYS_OUT = /give up|^\s*Menu|Download|Copy|Settings/i;
  for (let taps = 0; taps < 20_000; taps++) {
    await new Promise((resolve) => setTimeout(resolve));
    const { state } = document.querySelector('[data-state]').dataset;
    if (state === 'matchOver') return 'finished';
    const scope = document.querySelector('dialog') ?? document;
    const eager = scope.querySelectorAll(
      '[data-next], [data-arm], [data-hand] [aria-disabled=false], .panel-head button',
    );
    const pool = [
      ...(eager.length > 0 && window.roll(4) > 0
        ? eager
        : scope.querySelectorAll('button, input[type=radio], [role=switch]')),
    ];
    const target = pool[window.roll(pool.length)];
    if (!WAYS_OUT.test(target.ariaLabel ?? target.textContent)) target.click();
  }
  return 'stalled';
}

test(
  `a monkey taps through ${MATCHES} matches at all tables, with no error and no stall`,
  { timeout: 900_000 },
  async () => {
    const { page, errors } = await open({
      settings: { target: 25 },
      prepare: (context) => context.addInitScript(seedThePage),
    });
    const address = page.url();
    for (let seed = 0; seed < MATCHES; seed++) {
      await page.goto(
        `${address}?table=${TABLE_IDS[seed % 13]}&level=${['easy', 'medium', 'hard'][seed % 3]}&seed=${seed}`,
      );
      await page.click('.primary');
      expect({ seed, end: await page.evaluate(tapAtRandom) }).toEqual({ seed, end: 'finished' });
    }
    expect(errors).toEqual([]);
    const { results } = await stored(page, 'statistics');
    expect(results).toHaveLength(MATCHES);
    for (const { record } of results)
      expect(await verifyRecord(record)).toMatchObject({ ok: true, audited: true });
  },
);
