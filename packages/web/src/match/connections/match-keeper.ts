// Where a local match lives between commands.

import { project, type DealtMatch } from '@boneyard/dealer';
import { watch } from '../../services/storage/database.ts';
import { change, read } from '../../services/storage/access.ts';
import {
  getMatch,
  getMatchOrFail,
  MATCH_STORES,
  movedMatches,
  putMatch,
} from '../../services/storage/matches.ts';
import { settleMatches } from '../../services/storage/settle.ts';

export interface MatchKeeper {
  id(): string;
  /**
   * Gives `revise` the match as it is kept now, and keeps what it returns. Resolves with that, or
   * with nothing when the match is gone. `revise` may be called more than once.
   */
  revise(
    shown: DealtMatch,
    revise: (match: DealtMatch) => DealtMatch,
  ): Promise<DealtMatch | undefined>;
  /** Tells of the match whenever any tab may have changed it. Returns the way to stop. */
  follow(listener: (match: DealtMatch) => void): () => void;
}

export function inMemory(id: string): MatchKeeper {
  let latest: DealtMatch | undefined;
  return {
    id: () => id,
    revise: async (shown, revise) => (latest = revise(latest ?? shown)),
    follow: () => () => {},
  };
}

export function inStorage(firstId: string): MatchKeeper {
  let current = firstId;
  movedMatches.delete(firstId);
  const id = (): string => (current = movedMatches.get(current) ?? current);
  return {
    id,
    async revise(_, revise) {
      const revised = await change(MATCH_STORES, async (entries) => {
        const kept = await getMatchOrFail(entries, id());
        if (!kept) return undefined;
        const match = revise(kept.match);
        if (match !== kept.match)
          putMatch(entries, id(), { ...kept, match, touchedAt: Date.now() });
        return match;
      });
      if (revised && project(revised, undefined).result) await settleMatches();
      return revised;
    },
    follow(listener) {
      const refresh = async (): Promise<void> => {
        const kept = await read(MATCH_STORES, (entries) => getMatch(entries, id()));
        if (kept) listener(kept.match);
      };
      return watch(['matches'], refresh);
    },
  };
}
