import { parsePositionOrLink } from '@boneyard/engine';
import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { practiceFrom } from '../../match/practice.ts';
import type { ExitProps } from './exits.ts';

interface Props extends Pick<ExitProps, 'onStart'> {
  /** The link to the position that was played on. */
  readonly position: string;
}

export function PracticeEnd({ position, onStart }: Props): ReactElement {
  return (
    <div className="buttons">
      <a className="button quiet" href={position}>
        <Trans>Study</Trans>
      </a>
      <button
        className="primary"
        data-next=""
        onClick={() => onStart(practiceFrom(parsePositionOrLink(position)))}
      >
        <Trans>Deal the hidden tiles again</Trans>
      </button>
    </div>
  );
}
