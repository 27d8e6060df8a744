// What every browser test starts from.

import { chromium } from 'playwright-core';
import { afterAll, inject, onTestFinished } from 'vitest';
import { BUILDS } from '@boneyard/ai-wasm';
import { apply, openMatch } from '@boneyard/dealer';
import { currentHand, formatAction, hash, legalActions, seatsOf, TABLES } from '@boneyard/engine';
import { storedMatch } from './positions.js';
import { host, serve, visit, WEB } from './site.js';

/**
 * Starts a server for a file, and joins the shared browser. Its pages close with the test that opened them.
 * With `settings: null` a page starts with nothing stored.
 */
export async function startSite() {
  const [browser, server] = await Promise.all([
    chromium.connect(inject('chromium')),
    process.env.BONEYARD_WEB ? host(WEB) : serve(),
  ]);
  afterAll(async () => {
    server.stop();
    await browser.close();
  });
  return async ({ url = server.url, path = '', settings, ...options } = {}) => {
    const opened = await visit(browser, url + path, {
      settings: settings !== null && { pace: 'instant', ...settings },
      ...options,
    });
    onTestFinished(() => opened.context.close());
    return opened;
  };
}

/** Storage with a match saved at the player's first turn, in any deal, for which `wanted` holds. */
export async function savedAt(id, wanted, { level = 'medium', target = 100 } = {}) {
  const computer = { bot: level, build: BUILDS[level] };
  const seats = seatsOf(TABLES[id]).map((seat) => ({ name: '', ...(seat > 0 && { computer }) }));
  const terms = {
    id: 'saved',
    mode: { kind: 'solo' },
    table: id,
    target,
    secret: hash('saved'),
    seats,
  };
  for (let salt = 0; ; salt++) {
    let dealt = openMatch({ ...terms, cut: String(salt) });
    for (let hand; !(hand = currentHand(dealt.match)).outcome;) {
      if (hand.turn === 0 && (await wanted(hand)))
        return { hand, storage: { matches: { saved: storedMatch(dealt) } } };
      const command = { type: 'act', at: dealt.at, action: formatAction(legalActions(hand)[0]) };
      dealt = apply(dealt, hand.turn, { ...command, by: seats[hand.turn].computer }).match;
    }
  }
}
