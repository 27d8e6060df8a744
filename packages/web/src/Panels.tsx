import { useSelector } from '@xstate/store-react';
import { useDeferredValue, type ReactElement } from 'react';
import { DailyPanel } from './daily/DailyPanel.tsx';
import { FairPanel } from './fairness/FairPanel.tsx';
import { HelpPanel } from './help/HelpPanel.tsx';
import type { Game } from './machine/game.ts';
import { SettingsPanel } from './menu/SettingsPanel.tsx';
import { ReviewPanel } from './review/ReviewPanel.tsx';
import { StatisticsPanel } from './statistics/StatisticsPanel.tsx';
import { OptionsPanel } from './table/OptionsPanel.tsx';
import { ScoreSheet } from './table/ScoreSheet.tsx';
import { lastUsedFinger } from './ui/finger.ts';
import { Panel } from './ui/Panel.tsx';
import { openPanels, type PanelSpec } from './ui/panels.ts';

function OpenPanel({
  panel,
  game,
}: {
  readonly panel: PanelSpec;
  readonly game?: Game;
}): ReactElement | undefined {
  switch (panel.name) {
    case 'fair':
      return <FairPanel />;
    case 'scores':
      return game && <ScoreSheet game={game} />;
    case 'options':
      return game && <OptionsPanel game={game} />;
    case 'settings':
      return <SettingsPanel />;
    case 'statistics':
      return <StatisticsPanel />;
    case 'help':
      return <HelpPanel />;
    case 'daily':
      return <DailyPanel date={panel.date} />;
    case 'review':
      return <ReviewPanel record={panel.record} hand={panel.hand} />;
    case 'trouble':
      return (
        <Panel title="That could not be opened">
          <p role="alert">{panel.message}</p>
        </Panel>
      );
  }
}

/** The topmost panel. Under a finger the table dims first, which is quick, and the panel follows. */
export function Panels({ game }: { readonly game?: Game }): ReactElement | undefined {
  const panels = useSelector(openPanels, (open) => open);
  const top = panels.at(-1);
  const isDimmed = useDeferredValue(top !== undefined);
  if (!top) return undefined;
  if (!isDimmed && lastUsedFinger()) return <div className="dimmed" />;
  return <OpenPanel key={panels.length} panel={top} game={game} />;
}
