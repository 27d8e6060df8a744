import { TABLE_IDS, TABLES, type TableId } from '@boneyard/engine';
import { useState, type ReactElement } from 'react';
import { useGameState } from '../machine/context.ts';
import { tableName } from '../menu/games.ts';
import { Panel } from '../ui/Panel.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { TableRules } from './TableRules.tsx';
import { QUESTIONS, TIPS } from './texts.ts';

const TABS = ['How to play', 'Tips', 'FAQ'] as const;

export function HelpPanel(): ReactElement {
  const state = useGameState();
  const { game, settings } = state.context;
  const [table, setTable] = useState(
    game && !state.matches('menu') ? game.match.table.id : settings.table,
  );
  const [tab, setTab] = useState<(typeof TABS)[number]>(TABS[0]);
  return (
    <Panel title="Rules and tips">
      <Tabs options={TABS} value={tab} onChange={setTab} />
      {tab === 'How to play' ? (
        <>
          <label className="field">
            Table
            <select value={table} onChange={({ target }) => setTable(target.value as TableId)}>
              {TABLE_IDS.map((id) => (
                <option key={id} value={id}>
                  {tableName(id)}
                </option>
              ))}
            </select>
          </label>
          <TableRules table={TABLES[table]} />
          <p className="aside">
            By keyboard: the arrow keys move along your tiles, Enter lays one, Tab chooses between
            ends, and Escape puts a tile down.
          </p>
        </>
      ) : (
        (tab === 'Tips' ? TIPS : QUESTIONS).map(([title, text]) => (
          <section key={title} className="entry">
            <h3>{title}</h3>
            <p>{text}</p>
          </section>
        ))
      )}
    </Panel>
  );
}
