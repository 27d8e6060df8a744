// A match as release 1.0.0 saved it, played again through the dealer.

import { apply, openMatch, project, type Command, type DealtMatch } from '@boneyard/dealer';
import { botAt, playerSchema, TABLE_IDS } from '@boneyard/engine';
import * as v from 'valibot';

export const savedSchema = v.object({
  id: v.string(),
  secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  table: v.picklist(TABLE_IDS),
  target: v.number(),
  cut: v.string(),
  players: v.array(playerSchema),
  assisted: v.boolean(),
  givenUp: v.boolean(),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  hands: v.pipe(v.array(v.array(v.string())), v.nonEmpty()),
});

type Saved = v.InferOutput<typeof savedSchema>;

function after(match: DealtMatch, seat: number, command: Command): DealtMatch {
  const answer = apply(match, seat, command);
  if (answer.refusal) throw new Error(answer.refusal.message);
  return answer.match;
}

/** Throws when the actions do not follow from the deals. */
export function dealtFrom(saved: Saved): DealtMatch {
  const { id, secret, table, target, cut, players, daily } = saved;
  const seats = players.map(({ name, bot, build = '' }) => ({
    name,
    ...(bot && { computer: { bot, build } }),
  }));
  const mode = daily ? ({ kind: 'daily', date: daily } as const) : ({ kind: 'solo' } as const);
  let match = openMatch({ id, mode, table, target, cut, secret, seats });
  if (saved.assisted) match = after(match, 0, { type: 'hint' });
  for (const [index, actions] of saved.hands.entries()) {
    if (index > 0) match = after(match, 0, { type: 'nextHand', at: project(match, 0).at });
    for (const [taken, action] of actions.entries()) {
      const { at, hand } = project(match, 0);
      const { bot, build = '' } = botAt(players[hand.turn]!, index + 1, taken + 1);
      match = after(match, hand.turn, {
        type: 'act',
        at,
        action,
        ...(bot && { by: { bot, build } }),
      });
    }
  }
  return saved.givenUp ? after(match, 0, { type: 'giveUp' }) : match;
}
