import type { ReactElement } from 'react';
import { Deferred } from '../../ui/Deferred.tsx';
import { lazyNamed } from '../../ui/lazy-named.ts';
import type { ExitProps, PanelName } from './exits.ts';
import type { PlayExtras } from './extras.ts';
import { OptionsPanel } from './OptionsPanel.tsx';
import type { GameParts } from './parts.ts';
import { ScoresPanel } from './ScoresPanel.tsx';
import type { SituationProps } from './situation.ts';

const FairPanel = lazyNamed('FairPanel', () => import('../../features/fairness/FairPanel.tsx'));
const HelpPanel = lazyNamed('HelpPanel', () => import('../../features/help/HelpPanel.tsx'));
const HoldsPanel = lazyNamed('HoldsPanel', () => import('./HoldsPanel.tsx'));
const ReviewPanel = lazyNamed('ReviewPanel', () => import('../../features/review/ReviewPanel.tsx'));
const SettingsPanel = lazyNamed(
  'SettingsPanel',
  () => import('../../features/settings/SettingsPanel.tsx'),
);

interface Props extends SituationProps, ExitProps {
  readonly extras: PlayExtras;
  readonly parts: GameParts;
  readonly name: PanelName;
  readonly onOpen: (panel: PanelName | undefined) => void;
}

function panelOf(
  { name, situation, parts, extras, onOpen, onStart, onLeave }: Props,
  onClose: () => void,
): ReactElement {
  const { record, viewer, result, hand, game, target } = situation;
  switch (name) {
    case 'options':
      return (
        <OptionsPanel situation={situation} onOpen={onOpen} onClose={onClose} onLeave={onLeave}>
          {extras.options}
        </OptionsPanel>
      );
    case 'scores':
    case 'plays':
      return <ScoresPanel situation={situation} parts={parts} first={name} onClose={onClose} />;
    case 'fair':
      return (
        <FairPanel projection={situation} onClose={onClose}>
          {extras.fair}
        </FairPanel>
      );
    case 'review':
      return (
        <ReviewPanel
          record={record}
          seat={viewer}
          hand={result ? 1 : hand.number}
          onStart={onStart}
          onClose={onClose}
        />
      );
    case 'holds':
      return <HoldsPanel situation={situation} onClose={onClose} />;
    case 'help':
      return <HelpPanel table={game} target={target} onClose={onClose} />;
    case 'settings':
      return <SettingsPanel onClose={onClose} />;
  }
}

export function PlayPanels(props: Props): ReactElement {
  const close = (): void => props.onOpen(undefined);
  return <Deferred onClose={close}>{panelOf(props, close)}</Deferred>;
}
