import type { Projection } from '@boneyard/dealer';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { MatchRequest } from '../../match/connections/local.ts';
import { useFragment } from '../../ui/back.ts';
import { progressOf } from './guide.ts';
import { unbroken } from './unbroken.ts';
import './LessonStrip.css';

interface Props {
  readonly projection: Projection;
  readonly onStart: (request: MatchRequest) => void;
  readonly onLeave: () => void;
}

/** What to do next in a guided hand. */
export function LessonStrip({ projection, onStart, onLeave }: Props): ReactElement | undefined {
  const { t } = useLingui();
  const progress = progressOf(projection);
  useFragment(progress?.link ?? '');
  if (!progress) return undefined;
  const { step, number, total, retry } = progress;
  const title = t(step.title);
  const isLast = number === total;
  const wording = (): [string, string] => {
    if (retry)
      return [t`Not that play`, t`It is allowed, but it is not the one that the lesson asked for.`];
    if (!isLast && projection.hand.turn !== projection.seat)
      return [t`Well done`, t`Now watch the reply.`];
    return [t`${number} of ${total} · ${title}`, t(step.text)];
  };
  const [heading, text] = wording();
  return (
    <div className="lesson-strip">
      <output tabIndex={0}>
        <b>{heading}</b> {unbroken(text)}
      </output>
      {retry && (
        <button className="primary" onClick={() => onStart(retry)}>
          <Trans>Try again</Trans>
        </button>
      )}
      {!retry && !isLast && (
        <button className="quiet" onClick={onLeave}>
          <Trans>Skip</Trans>
        </button>
      )}
    </div>
  );
}
