// Matches brought to a chosen position by the dealer, and put into the page's storage.

import { GAME_BUILDS } from '@boneyard/ai-wasm';
import { apply, lineOf, openMatch, project, saveMatch } from '@boneyard/dealer';
import { hash, parseAction, seatsOf, tableOf } from '@boneyard/engine';
import { reload } from './player.js';

/** With `people`, a name for each seat that a person holds, the device is shared. */
export function deal({ people, level = 'medium', ...terms }) {
  const computer = { bot: level, build: GAME_BUILDS[tableOf(terms).game][level] };
  const names = people ?? [''];
  const seats = seatsOf(tableOf(terms)).map((seat) =>
    names[seat] === undefined ? { name: '', computer } : { name: names[seat] },
  );
  const mode = { kind: people ? 'device' : 'solo' };
  return openMatch({ id: 'position', mode, secret: hash('position'), seats, ...terms });
}

/** The match after the first legal action, or after the next deal. */
function stepOn(dealt) {
  const { turn, outcome } = project(dealt).hand;
  const [action] = project(dealt, turn).hand.legal;
  const command = outcome
    ? { type: 'nextHand' }
    : { type: 'act', action, by: dealt.seats[turn].computer };
  return apply(dealt, turn, { ...command, at: dealt.at }).match;
}

/**
 * The first position, in any deal, where the page would wait for a person and `wanted` holds of
 * seat 0's projection and of the one that follows it. Every seat takes its first legal action.
 */
export function positionAt(terms, wanted) {
  for (let cut = 0; cut < 2000; cut++) {
    let dealt = deal({ ...terms, cut: String(cut) });
    while (!project(dealt).result) {
      const [next, shown] = [stepOn(dealt), project(dealt, 0)];
      const waits = shown.hand.outcome || !shown.seats[shown.hand.turn].computer;
      if (waits && wanted(shown, project(next, 0))) return { dealt, shown };
      dealt = next;
    }
  }
  throw new Error(`no such position at ${terms.table}: ${wanted}`);
}

/** A match as the page stores it, as the one that was played last. */
export function storedMatch(dealt) {
  const { mode, table, house = {}, target, seal, hand } = project(dealt, 0);
  const summary = {
    mode,
    table,
    house,
    target,
    seal,
    names: [],
    scores: hand.scores,
    hand: hand.number,
    isOver: false,
  };
  return { saved: saveMatch(dealt), summary, touchedAt: Date.now() };
}

/** Stores the match and reloads, so that the page resumes it. */
export async function resume(page, { dealt }) {
  await page.evaluate(
    async ([key, value]) => {
      sessionStorage.clear();
      const opening = indexedDB.open('boneyard');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction('matches', 'readwrite');
      transaction.objectStore('matches').put({ version: 1, value }, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    [dealt.terms.id, storedMatch(dealt)],
  );
  await reload(page);
  await page.waitForSelector('[data-line], [data-train]');
}

/** For `positionAt`: the one tile that can be played fits two of a spinner's four arms. */
export function fitsTwoArms(shown) {
  const [one, other, third] = shown.hand.legal.map(parseAction);
  return (
    lineOf(shown).ends.length === 4 && other !== undefined && !third && one.tile === other.tile
  );
}
