import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';

interface Props {
  readonly label: string;
  readonly failed: boolean;
  readonly retry: () => void;
  readonly value?: number;
  readonly max?: number;
}

/** The coach at work, or the way to set it to work again. */
export function Waiting({ label, failed, retry, value, max }: Props): ReactElement {
  return failed ? (
    <section>
      <p role="alert">
        <Trans>The coach could not be loaded.</Trans>
      </p>
      <button className="quiet" onClick={retry}>
        <Trans>Try again</Trans>
      </button>
    </section>
  ) : (
    <label className="aside">
      {label}
      <progress value={value} max={max} />
    </label>
  );
}
