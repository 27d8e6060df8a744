import { printable } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { CopyButton } from '../../ui/CopyButton.tsx';
import './Fingerprint.css';

interface Props {
  readonly name: string;
  readonly copyLabel: string;
  readonly value: string;
}

/** Text that must be exact, shown whole with every space, and a button to copy it. */
export function Fingerprint({ name, copyLabel, value }: Props): ReactElement {
  return (
    <div className="fingerprint">
      <p>
        <b>{name}</b>{' '}
        <code translate="no">
          <bdi>{printable(value)}</bdi>
        </code>
      </p>
      <CopyButton label={copyLabel} text={value} iconOnly />
    </div>
  );
}

interface MatchProps {
  /** A record with no hands has none. */
  readonly seal?: string;
  readonly cut: string;
  readonly isPublic?: boolean;
}

/** What fixed a match's deals. Public deals are never called sealed. */
export function SealAndCut({ seal, cut, isPublic }: MatchProps): ReactElement {
  const { t } = useLingui();
  return (
    <>
      {isPublic ? (
        <p className="aside">
          <Trans>These deals are public: anyone could have worked them out before play.</Trans>
        </p>
      ) : (
        seal && <Fingerprint name={t`Seal`} copyLabel={t`Copy seal`} value={seal} />
      )}
      {cut ? (
        <Fingerprint
          name={t({ message: 'Cut', context: 'shuffle' })}
          copyLabel={t`Copy cut`}
          value={cut}
        />
      ) : (
        <p className="aside">
          <Trans>There is no cut.</Trans>
        </p>
      )}
    </>
  );
}
