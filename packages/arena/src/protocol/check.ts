import { chainFrom, hash, startMatch, TABLE_IDS, TABLES, type View } from '@boneyard/engine';
import { playMatch } from '../duel/play-match.ts';
import { botFor, type Bot } from '../players.ts';

export interface Finding {
  readonly subject: string;
  readonly fault?: string;
}

/** The same view as another arena might send it: lists in another order, and a field too many. */
function restated(view: View): View {
  const extra = { comment: 'fields that a bot does not know are ignored' };
  return { ...extra, ...view, tiles: view.tiles.toReversed(), legal: view.legal.toReversed() };
}

/** Has the bot play a match in every seat of each table, stopping at its first fault. */
export async function* checkBot(player: string, seconds: number): AsyncGenerator<Finding> {
  const bot = botFor(player, seconds);
  const fussy: Bot = { choose: (view) => bot.choose(restated(view)), stop: () => {} };
  const trials = [
    ...TABLE_IDS.map((id) => ({ subject: id, table: TABLES[id], seated: bot })),
    { subject: 'unknown fields, and lists in any order', table: TABLES.partners, seated: fussy },
  ];
  try {
    for (const { subject, table, seated } of trials) {
      const chain = chainFrom(hash(`check:${subject}`));
      const { forfeit } = await playMatch(startMatch(table, { target: 50 }), chain, () => seated);
      yield { subject, fault: forfeit?.message };
      if (forfeit) return;
    }
  } finally {
    bot.stop();
  }
}
