import {
  canEnd,
  chainFrom,
  hash,
  InputError,
  startMatch,
  type AnyTable,
  type AnyView,
} from '@boneyard/engine';
import { playMatch } from '../duel/play-match.ts';
import type { Bot } from '../players.ts';

export interface Finding {
  readonly subject: string;
  readonly fault?: string;
}

/** The same view as another arena might send it: lists in another order, and a field too many. */
function restated(view: AnyView): AnyView {
  const extra = { comment: 'fields that a bot does not know are ignored' };
  return { ...extra, ...view, tiles: view.tiles.toReversed(), legal: view.legal.toReversed() };
}

/** Short matches. Where a hand is one point, or hands are counted, the winner of the first must open a second. */
function targetAt(table: AnyTable): number {
  return table.game === 'line' && table.rules.award !== 'point' ? 50 : 3;
}

/** Has the bot play a match in every seat of each table, stopping at its first fault. */
export async function* checkBot(bot: Bot, tables: readonly AnyTable[]): AsyncGenerator<Finding> {
  if (!tables.every((table) => canEnd(table, targetAt(table))))
    throw new InputError({ code: 'hardlyEnds' });
  const fussy = { choose: (view: AnyView) => bot.choose(restated(view)) };
  const trials = [
    ...tables.map((table) => ({ subject: table.id, table, seated: bot })),
    { subject: 'unknown fields, and lists in any order', table: tables.at(-1)!, seated: fussy },
  ];
  for (const { subject, table, seated } of trials) {
    const chain = chainFrom(hash(`check:${subject}`));
    const start = startMatch(table, { target: targetAt(table) });
    const { forfeit } = await playMatch(start, chain, () => seated);
    yield { subject, fault: forfeit?.message };
    if (forfeit) return;
  }
}
