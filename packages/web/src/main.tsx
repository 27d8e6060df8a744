import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createActor } from 'xstate';
import { App } from './App.tsx';
import { chosenByQuery, followLinks } from './links.ts';
import { GameContext } from './machine/context.ts';
import { gameMachine } from './machine/machine.ts';
import { follow } from './machine/shown.ts';
import { keep } from './storage/keeper.ts';
import { DEFAULT_SETTINGS, settingsSlot } from './storage/settings.ts';
import './styles/index.css';
import { answer } from './table/motion/answer.ts';
import { followFingers } from './ui/finger.ts';
import { followHistory } from './ui/panels.ts';
import { followReleases } from './updates.ts';

const settings = { ...(settingsSlot.read() ?? DEFAULT_SETTINGS), ...chosenByQuery() };
const actor = createActor(gameMachine, { input: { settings } }).start();
keep(actor);
followFingers();
followHistory();
followLinks();
followReleases(actor);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <GameContext value={{ shown: follow(actor, answer), send: actor.send }}>
      <App />
    </GameContext>
  </StrictMode>,
);
