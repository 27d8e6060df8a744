import { BookOpen, Flag, House, ListOrdered, Settings } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSend } from '../machine/context.ts';
import { isFinished, type Game } from '../machine/game.ts';
import { SettingSwitch } from '../menu/SettingsPanel.tsx';
import { Panel } from '../ui/Panel.tsx';
import { closePanels, openPanel } from '../ui/panels.ts';

export function OptionsPanel({ game }: { readonly game: Game }): ReactElement {
  const send = useSend();
  const [doubting, setDoubting] = useState(false);
  const inPlay = !isFinished(game) && !game.lesson;
  const finish = (type: 'leave' | 'giveUp'): void => {
    closePanels();
    send({ type });
  };
  if (doubting) {
    return (
      <Panel title="Give up?">
        <p>The match counts as a loss, and the last hand&rsquo;s seed is revealed.</p>
        <div className="buttons">
          <button className="quiet" onClick={() => finish('giveUp')}>
            Yes, give up
          </button>
          <button className="primary" onClick={() => closePanels()}>
            Keep going
          </button>
        </div>
      </Panel>
    );
  }
  return (
    <Panel title="Options">
      <SettingSwitch name="coach" />
      <SettingSwitch name="tracker" />
      <div className="list">
        {inPlay && (
          <button onClick={() => setDoubting(true)}>
            <Flag /> Give up
          </button>
        )}
        <button onClick={() => openPanel({ name: 'scores' })}>
          <ListOrdered /> Score sheet
        </button>
        <button onClick={() => openPanel({ name: 'help' })}>
          <BookOpen /> Rules and tips
        </button>
        <button onClick={() => openPanel({ name: 'settings' })}>
          <Settings /> Settings
        </button>
        <button onClick={() => finish('leave')}>
          <House /> Menu {inPlay && <small>The match is kept</small>}
        </button>
      </div>
    </Panel>
  );
}
