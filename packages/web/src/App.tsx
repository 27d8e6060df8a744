import { useLayoutEffect, type ReactElement } from 'react';
import { stateName, useFromState, useIsAnswering, useSettings } from './machine/context.ts';
import { Menu } from './menu/Menu.tsx';
import { Panels } from './Panels.tsx';
import { GameScreen } from './table/GameScreen.tsx';
import { TilePaints } from './table/TileFace.tsx';
import { Notices } from './ui/Notices.tsx';

function Screens(): ReactElement {
  const game = useFromState((state) => state.context.game);
  const atMenu = useFromState((state) => state.matches('menu'));
  return (
    <>
      <TilePaints />
      <Notices />
      {game && !atMenu ? <GameScreen game={game} /> : <Menu />}
      <Panels game={game} />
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
