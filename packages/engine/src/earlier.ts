// The match's finished hands, as a view carries them. Each was opened when it ended, so all is public.

import * as v from 'valibot';
import { formatAction, parseAction } from './action.ts';
import { IllegalAction, InputError } from './errors.ts';
import { act, dealOut, startHand, type EarlierHand, type Hand } from './hand.ts';
import { actionSchema, conform, demand, fields, listOf, natural, tileList } from './schema.ts';
import { tableOf } from './table.ts';
import { tilesOf } from './tile.ts';
import { inViewOrder, type View } from './view.ts';

/** Enough to tell how a seat plays, and it keeps a view small however long the match. */
const MAX_EARLIER = 8;

/** The `earlier` of the hand that follows this one. */
export function earlierAfter(last: Hand): EarlierHand[] {
  const { held, boneyard } = dealOut(last.table, last.order);
  const opened = {
    scores: last.startScores,
    opener: last.opener,
    forced: last.forced,
    dealt: held.map(inViewOrder),
    drawn: boneyard.slice(0, boneyard.length - last.boneyard.length),
    actions: last.steps.map((step) => formatAction(step.action)),
  };
  return [...(last.earlier ?? []), opened].slice(-MAX_EARLIER);
}

const earlierSchema = fields({
  earlier: listOf(
    fields({
      scores: listOf(natural),
      opener: natural,
      forced: v.boolean('must be true or false'),
      dealt: listOf(v.pipe(tileList, v.transform(inViewOrder))),
      drawn: tileList,
      actions: listOf(actionSchema),
    }),
  ),
});

type Terms = Pick<View, 'table' | 'rules' | 'target'>;

function check(terms: Terms, earlier: EarlierHand, path: string): void {
  const { scores, opener, forced, dealt, drawn, actions } = earlier;
  const [table, target] = [tableOf(terms), terms.target];
  const { seats, sides, rules } = table;
  const shown = [...dealt.flat(), ...drawn];
  const rest = tilesOf(rules.set).filter((tile) => !shown.includes(tile));
  demand(scores.length === sides, `${path}.scores: this table has ${sides} sides`);
  demand(Math.max(...scores) < target, `${path}.scores: the match is already won`);
  demand(opener < seats, `${path}.opener: this table has seats 0 to ${seats - 1}`);
  demand(
    dealt.length === seats && dealt.every((tiles) => tiles.length === rules.tiles),
    `${path}.dealt: this table deals ${rules.tiles} tiles to each of ${seats} seats`,
  );
  demand(
    shown.length + rest.length === tilesOf(rules.set).length,
    `${path}: a tile is listed twice, or is not in the set`,
  );
  demand(
    actions.filter((action) => action === 'draw').length === drawn.length,
    `${path}.drawn: it must have one tile for each draw`,
  );
  const leader = forced ? undefined : opener;
  let hand = startHand({ table, target, scores, leader, order: [...shown, ...rest] });
  demand(hand.opener === opener, `${path}.opener: seat ${hand.opener} held the heaviest tile`);
  try {
    for (const action of actions) hand = act(hand, parseAction(action));
  } catch (error) {
    if (!(error instanceof IllegalAction)) throw error;
    throw new InputError(`${path}.actions[${hand.steps.length}]: ${error.message}`);
  }
}

/** Every view of a hand has the same earlier hands, and replaying them costs more than most moves. */
let lastParsed: { text: string; hands: readonly EarlierHand[] } | undefined;

/** Checks that each of the newest hands could have been played, and drops the older ones. */
export function parseEarlier(terms: Terms, data: unknown): readonly EarlierHand[] {
  const text = JSON.stringify([terms.table, terms.rules, terms.target, data]);
  if (lastParsed?.text !== text) {
    const { earlier } = conform(earlierSchema, { earlier: data });
    const hands = earlier.slice(-MAX_EARLIER);
    for (const hand of hands) check(terms, hand, `earlier[${earlier.indexOf(hand)}]`);
    lastParsed = { text, hands };
  }
  return lastParsed.hands;
}
