import { currentHand, replayLine, worstDrawRun } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import { formatNumber } from '../../../i18n/formats.ts';
import type { LineProps } from './situation.ts';

/** Fewer useless draws than this are not worth a remark. */
const LONG_RUN = 4;

/** How often a fair shuffle gives the player's worst run of draws in the hand just ended. */
export function DrawOdds({ situation }: LineProps): ReactElement | undefined {
  const { t } = useLingui();
  const { record, viewer, hand, traits } = situation;
  // A lesson's tiles are arranged, so its seed tells nothing.
  const drewMany = hand.drawn.length >= LONG_RUN && !traits.isPractice;
  const run = useMemo(() => {
    if (viewer === undefined || !drewMany) return undefined;
    const { match, problem } = replayLine(record);
    return problem ? undefined : worstDrawRun(currentHand(match), viewer);
  }, [record, viewer, drewMany]);
  if (!run || run.misses < LONG_RUN) return undefined;
  const [misses, times] = [run.misses, formatNumber(1 / run.chance)];
  return (
    <p className="aside">
      {run.chance > 0.5
        ? t`You drew ${misses} misses in a row. From there, a fair shuffle does so more often than not.`
        : t`You drew ${misses} misses in a row. From there, a fair shuffle does so about 1 time in ${times}.`}
    </p>
  );
}
