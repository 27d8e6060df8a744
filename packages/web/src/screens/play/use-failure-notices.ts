import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { MatchContext } from '../../match/context.ts';
import type { Failure } from '../../match/command-queue.ts';
import { notify } from '../../ui/notify.ts';

function describeFailure(failure: Failure): string | undefined {
  if (failure.kind === 'unsaved') return t`That was not saved, so nothing has changed. Try again.`;
  switch (failure.refusal.code) {
    // The table already shows what happened instead.
    case 'stale':
    case 'matchOver':
    case 'handOver':
    case 'handNotOver':
    case 'outOfTurn':
    case 'nothingToTakeBack':
      return undefined;
    case 'computersSeat':
      return t`The computer holds your seat just now.`;
    case 'noSeat':
      return t`Only someone in a seat can do that.`;
    default:
      return t`That was refused, so nothing has changed. Try again.`;
  }
}

/** Says why a command had no effect. */
export function useFailureNotices(): void {
  const actor = MatchContext.useActorRef();
  useEffect(
    () =>
      actor.on('failed', ({ failure }) => {
        const text = describeFailure(failure);
        if (text) notify(text);
      }).unsubscribe,
    [actor],
  );
}
