import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Panel } from '../../ui/Panel.tsx';
import type { GameParts } from './parts.ts';
import './ScoresPanel.css';
import type { SituationProps } from './situation.ts';

interface Props extends SituationProps {
  readonly parts: GameParts;
  readonly first: 'scores' | 'plays';
  readonly onClose: () => void;
}

/** The score sheet and the hand so far share a panel, so that either is one tap from the thumb. */
export function ScoresPanel({ situation, parts, first, onClose }: Props): ReactElement {
  const { t } = useLingui();
  return (
    <Panel title={situation.result ? t`The whole match` : t`The match so far`} onClose={onClose}>
      {first === 'plays' && parts.history}
      {parts.scoreSheet}
      {first === 'scores' && parts.history}
    </Panel>
  );
}
