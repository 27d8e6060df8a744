// Where a local match lives between commands.

import type { DealtMatch } from '@boneyard/dealer';
import { watch } from '../../services/storage/database.ts';
import { getMatch, putMatch } from '../../services/storage/matches.ts';
import { transact } from '../../services/storage/transact.ts';

export interface MatchKeeper {
  /**
   * Gives `revise` the match as it is kept now, and keeps what it returns. Resolves with that, or
   * with nothing when the match is gone.
   */
  revise(revise: (match: DealtMatch) => DealtMatch): Promise<DealtMatch | undefined>;
  /** Tells of the match whenever any tab may have changed it. Returns the way to stop. */
  follow(listener: (match: DealtMatch) => void): () => void;
}

export function inMemory(match: DealtMatch): MatchKeeper {
  let latest = match;
  return { revise: async (revise) => (latest = revise(latest)), follow: () => () => {} };
}

export function inStorage(id: string): MatchKeeper {
  return {
    revise: (revise) =>
      transact(async (entries) => {
        const kept = await getMatch(entries, id);
        if (!kept) return undefined;
        const match = revise(kept.match);
        if (match !== kept.match)
          await putMatch(entries, id, { ...kept, match, touchedAt: Date.now() });
        return match;
      }),
    follow: (listener) =>
      watch(['matches'], async () => {
        // While the database cannot be read the player is told so, and the table stays as it is.
        const kept = await transact((entries) => getMatch(entries, id)).catch(() => undefined);
        if (kept) listener(kept.match);
      }),
  };
}
