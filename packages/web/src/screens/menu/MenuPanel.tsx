import { tableOf, type MatchRecord } from '@boneyard/engine';
import type { ReactElement } from 'react';
import type { MatchRequest } from '../../match/connections/local.ts';
import { useSettings } from '../../services/settings.ts';
import type { Result } from '../../services/storage/index.ts';
import { lazyNamed } from '../../ui/lazy-named.ts';

const DailyPanel = lazyNamed('DailyPanel', () => import('../../features/daily/DailyPanel.tsx'));
const FairPanel = lazyNamed('FairPanel', () => import('../../features/fairness/FairPanel.tsx'));
const HelpPanel = lazyNamed('HelpPanel', () => import('../../features/help/HelpPanel.tsx'));
const LessonsPanel = lazyNamed(
  'LessonsPanel',
  () => import('../../features/lessons/LessonsPanel.tsx'),
);
const OpenRecordButton = lazyNamed(
  'OpenRecordButton',
  () => import('../../features/fairness/OpenRecordButton.tsx'),
);
const PadPanel = lazyNamed('PadPanel', () => import('../../features/pad/PadPanel.tsx'));
const RatingCard = lazyNamed('RatingCard', () => import('../../features/review/RatingCard.tsx'));
const SettingsPanel = lazyNamed(
  'SettingsPanel',
  () => import('../../features/settings/SettingsPanel.tsx'),
);
const StatisticsPanel = lazyNamed(
  'StatisticsPanel',
  () => import('../../features/statistics/StatisticsPanel.tsx'),
);

export type PanelName = 'daily' | 'fair' | 'help' | 'lessons' | 'pad' | 'settings' | 'statistics';

interface Props {
  readonly name: PanelName;
  readonly onStart: (request: MatchRequest) => void;
  readonly onOpen: (record: MatchRecord, result?: Result) => void;
  readonly onPad: (id: string) => void;
  readonly onClose: () => void;
}

export function MenuPanel({ name, onStart, onOpen, onPad, onClose }: Props): ReactElement {
  const settings = useSettings();
  const table = tableOf(settings);
  const target = settings.target ?? table.target;
  switch (name) {
    case 'daily':
      return <DailyPanel onStart={onStart} onClose={onClose} />;
    case 'fair':
      return <FairPanel onOpen={onOpen} onClose={onClose} />;
    case 'help':
      return <HelpPanel table={table} target={target} onClose={onClose} />;
    case 'lessons':
      return <LessonsPanel table={table} target={target} onStart={onStart} onClose={onClose} />;
    case 'pad':
      return <PadPanel onOpen={onPad} onClose={onClose} />;
    case 'settings':
      return <SettingsPanel onClose={onClose} />;
    case 'statistics':
      return (
        <StatisticsPanel
          onOpen={onOpen}
          tools={<OpenRecordButton onOpen={onOpen} />}
          rating={<RatingCard />}
          onClose={onClose}
        />
      );
  }
}
