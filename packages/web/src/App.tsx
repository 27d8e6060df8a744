import { useSelector } from '@xstate/store-react';
import { useLayoutEffect, type ReactElement } from 'react';
import { DailyPanel } from './daily/DailyPanel.tsx';
import { FairPanel } from './fairness/FairPanel.tsx';
import { HelpPanel } from './help/HelpPanel.tsx';
import { stateName, useFromState, useIsAnswering, useSettings } from './machine/context.ts';
import type { Game } from './machine/game.ts';
import { Menu } from './menu/Menu.tsx';
import { SettingsPanel } from './menu/SettingsPanel.tsx';
import { ReviewPanel } from './review/ReviewPanel.tsx';
import { StatisticsPanel } from './statistics/StatisticsPanel.tsx';
import { GameScreen } from './table/GameScreen.tsx';
import { OptionsPanel } from './table/OptionsPanel.tsx';
import { ScoreSheet } from './table/ScoreSheet.tsx';
import { TilePaints } from './table/TileFace.tsx';
import { Notices } from './ui/Notices.tsx';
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

function Screens(): ReactElement {
  const game = useFromState((state) => state.context.game);
  const atMenu = useFromState((state) => state.matches('menu'));
  const panels = useSelector(openPanels, (open) => open);
  const top = panels.at(-1);
  return (
    <>
      <TilePaints />
      <Notices />
      {game && !atMenu ? <GameScreen game={game} /> : <Menu />}
      {top && <OpenPanel key={panels.length} panel={top} game={game} />}
    </>
  );
}

/** One element for good, so that naming the state does not draw the screens again. */
const SCREENS = <Screens />;

export function App(): ReactElement {
  const name = useFromState(stateName);
  const isAnswering = useIsAnswering();
  const { theme, faces, pace } = useSettings();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <div
      className="app"
      data-state={isAnswering ? 'answering' : name}
      data-faces={faces}
      data-pace={pace}
    >
      {SCREENS}
    </div>
  );
}
