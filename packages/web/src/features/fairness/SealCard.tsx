import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { useNextMatch } from '../../services/storage/index.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { CutField } from './CutField.tsx';
import './SealCard.css';

interface Props {
  /** Beside a finished match, where "Seal" alone would be read as that match's. */
  readonly isNext?: boolean;
  /** Comes first, such as the badge that opens the panel. */
  readonly children?: ReactNode;
}

/** The next match's seal, and the field for its cut. */
export function SealCard({ isNext, children }: Props): ReactElement {
  const { t } = useLingui();
  const { seal } = useNextMatch();
  return (
    <div className="seal-card">
      {children}
      <div className="seal-line" data-seal={seal}>
        <span>{isNext ? t`Next seal` : t`Seal`}</span>
        <code title={seal} translate="no">
          {seal.slice(0, 8)}…
        </code>
        <CopyButton label={t`Copy the next match’s seal`} text={seal} iconOnly />
      </div>
      <CutField />
    </div>
  );
}
