import { lazy, type ReactElement } from 'react';
import { Deferred } from '../../ui/Deferred.tsx';
import { OptionsPanel } from './OptionsPanel.tsx';
import type { PlayTableProps } from './PlayTable.tsx';
import { ScoresPanel } from './ScoresPanel.tsx';
import type { SituationProps } from './situation.ts';

const FairPanel = lazy(async () => ({
  default: (await import('../../features/fairness/FairPanel.tsx')).FairPanel,
}));
const SettingsPanel = lazy(async () => ({
  default: (await import('../../features/settings/SettingsPanel.tsx')).SettingsPanel,
}));

export type PanelName = 'options' | 'scores' | 'plays' | 'fair' | 'review' | 'help' | 'settings';

interface Props extends SituationProps, Required<PlayTableProps> {
  readonly name: PanelName;
  readonly onOpen: (panel: PanelName | undefined) => void;
}

function panelOf(
  { name, situation, extras, onOpen, onLeave }: Props,
  onClose: () => void,
): ReactElement | undefined {
  switch (name) {
    case 'options':
      return (
        <OptionsPanel situation={situation} onOpen={onOpen} onClose={onClose} onLeave={onLeave}>
          {extras.options}
        </OptionsPanel>
      );
    case 'scores':
    case 'plays':
      return <ScoresPanel situation={situation} first={name} onClose={onClose} />;
    case 'fair':
      return (
        <FairPanel projection={situation} onClose={onClose}>
          {extras.fair}
        </FairPanel>
      );
    case 'settings':
      return <SettingsPanel onClose={onClose} />;
  }
}

export function PlayPanels(props: Props): ReactElement {
  const close = (): void => props.onOpen(undefined);
  return <Deferred onClose={close}>{panelOf(props, close)}</Deferred>;
}
