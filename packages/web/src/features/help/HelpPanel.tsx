import { hasHouseRules, TABLES, type Table } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { tableName } from '../../i18n/tables.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { TableRules } from './TableRules.tsx';
import { questions, tipsFor } from './texts.ts';
import './HelpPanel.css';

const TABS = ['rules', 'tips', 'questions'] as const;

interface Props {
  /** The table and the target in force. */
  readonly table: Table;
  readonly target: number;
  readonly onClose: () => void;
}

export function HelpPanel({ table: inForce, target, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const [tab, setTab] = useState<(typeof TABS)[number]>('rules');
  const listed = Object.values(TABLES);
  const tables = hasHouseRules(inForce) ? [inForce, ...listed] : listed;
  const [chosen, setChosen] = useState<number>();
  const table = chosen === undefined ? inForce : tables[chosen]!;
  const labels = { rules: t`How to play`, tips: t`Tips`, questions: t`FAQ` };
  return (
    <Panel title={t`Rules and tips`} className="help" onClose={onClose}>
      <Tabs options={TABS} value={tab} label={(each) => labels[each]} onChange={setTab} />
      {tab !== 'questions' && (
        <label className="field">
          <Trans>Table</Trans>
          <select
            value={tables.indexOf(table)}
            onChange={(event) => setChosen(Number(event.target.value))}
          >
            {tables.map((each, index) => (
              <option key={tableName(each)} value={index}>
                {tableName(each)}
              </option>
            ))}
          </select>
        </label>
      )}
      {tab === 'rules' ? (
        <>
          <TableRules table={table} target={table === inForce ? target : table.target} />
          <p className="aside">
            <Trans>
              By keyboard: the arrow keys move along your tiles and the ends, Enter lays a tile, and
              Escape puts it down.
            </Trans>
          </p>
        </>
      ) : (
        (tab === 'tips' ? tipsFor(table.rules) : questions()).map(([title, text]) => (
          <section key={title} className="entry">
            <h3>{title}</h3>
            <p>{text}</p>
          </section>
        ))
      )}
    </Panel>
  );
}
