// A bot: Hard, choosing as if its table were `partners`. A duel against it shows what knowing the
// true rules is worth. It needs four seats in partnership, with seven tiles of double-six each.

import { createInterface } from 'node:readline';
import { chooseAction } from '@boneyard/ai-wasm';
import { TABLES } from '@boneyard/engine';

const { id, target } = TABLES.partners;
const withoutDefer = (actions) => actions.filter((action) => action !== 'defer');

/** The scores keep their share of the target, and a seat that was deferred to is the opener. */
function asPartners(view) {
  return {
    table: id,
    target,
    scores: view.scores.map((score) => Math.floor((score * target) / view.target)),
    seat: view.seat,
    opener: view.actions[0] === 'defer' ? (view.opener + 2) % 4 : view.opener,
    forced: view.forced,
    tiles: view.tiles,
    actions: withoutDefer(view.actions),
    legal: withoutDefer(view.legal),
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify({ action: await chooseAction('hard', asPartners(JSON.parse(line))) }));
}
