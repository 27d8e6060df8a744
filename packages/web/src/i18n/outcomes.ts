import type { Rules, ScoreEvent } from '@boneyard/engine';
import { t } from '@lingui/core/macro';

interface Ending {
  readonly outcome: 'won' | 'lost' | 'givenUp' | 'undecided';
  /** Each side's, in the order of the seats. */
  readonly scores: readonly number[];
  /** The player's seat. A shared device has none. */
  readonly seat?: number;
}

/** How a past match ended, with the player's own score first. */
export function outcomeText({ outcome, scores, seat }: Ending): string {
  const side = (seat ?? 0) % scores.length;
  const score = [...scores.slice(side), ...scores.slice(0, side)].join('–');
  if (outcome === 'undecided') return t`Undecided at ${score}`;
  if (seat === undefined)
    return outcome === 'givenUp' ? t`Given up at ${score}` : t`Ended ${score}`;
  if (outcome === 'givenUp') return t`Gave up at ${score}`;
  return outcome === 'won' ? t`Won ${score}` : t`Lost ${score}`;
}

/** Why a score did not count. */
export function describeLoss({ entry }: Rules, lost: NonNullable<ScoreEvent['lost']>): string {
  if (lost === 'belowEntry') return t`lost: it takes ${entry} to start`;
  return lost === 'pastTarget' ? t`lost: past the target` : t`lost: a pass cannot win the match`;
}
