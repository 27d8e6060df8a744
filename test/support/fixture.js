// What every browser test starts from.

import { afterAll, onTestFinished } from 'vitest';
import { BUILDS } from '@boneyard/ai-wasm';
import {
  act,
  chainFrom,
  currentHand,
  dealHand,
  formatAction,
  hash,
  legalActions,
  seatsOf,
  startMatch,
  TABLES,
} from '@boneyard/engine';
import { host, launch, serve, visit, WEB } from './site.js';

/**
 * Starts the server and the browser for a file. Its pages close with the test that opened them.
 * With `settings: null` a page starts with nothing stored.
 */
export async function startSite() {
  const [browser, server] = await Promise.all([
    launch(),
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
  const table = TABLES[id];
  const players = seatsOf(table).map((seat) =>
    seat === 0 ? { name: 'You' } : { name: `Seat ${seat}`, bot: level, build: BUILDS[level] },
  );
  const secret = hash('saved');
  const [, seed] = chainFrom(secret);
  for (let salt = 0; ; salt++) {
    const cut = String(salt);
    let hand = currentHand(dealHand(startMatch(table, { target, cut }), seed));
    while (!hand.outcome && !(hand.turn === 0 && (await wanted(hand))))
      hand = act(hand, legalActions(hand)[0]);
    if (hand.outcome) continue;
    const hands = [hand.steps.map((step) => formatAction(step.action))];
    const match = {
      version: 1,
      id: 'saved',
      revision: 1,
      secret,
      table: id,
      target,
      cut,
      level,
      players,
      assisted: false,
      givenUp: false,
      withoutHard: false,
      hands,
    };
    return { hand, storage: { 'boneyard.match': JSON.stringify(match) } };
  }
}

export const stored = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `boneyard.${name}`);
