import { hasHouseRules, parseTable, TABLE_IDS, type AnyTable } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { tableName } from '../../i18n/tables.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { TableRules } from './TableRules.tsx';
import { questions, tipsFor } from './texts.ts';
import { TrainHelp } from './TrainHelp.tsx';
import './HelpPanel.css';

const TABS = ['rules', 'tips', 'questions'] as const;

interface Props {
  /** The table and the target in force. */
  readonly table: AnyTable;
  readonly target: number;
  readonly onClose: () => void;
}

export function HelpPanel({ table: inForce, target, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const [tab, setTab] = useState<(typeof TABS)[number]>('rules');
  const listed = TABLE_IDS.map(parseTable);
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
            value={chosen ?? tables.findIndex(({ id }) => id === table.id)}
            onChange={(event) => setChosen(Number(event.target.value))}
          >
            {tables.map((each, index) => (
              <option key={index} value={index}>
                {tableName(each)}
              </option>
            ))}
          </select>
        </label>
      )}
      {table.game === 'train' && tab !== 'questions' ? (
        <TrainHelp table={table} target={table === inForce ? target : table.target} tab={tab} />
      ) : table.game === 'line' && tab === 'rules' ? (
        <>
          <TableRules table={table} target={table === inForce ? target : table.target} />
          <p className="aside">
            <Trans>
              By keyboard: the arrow keys move along your tiles and the ends, Enter lays a tile, and
              Escape puts it down. D draws, P passes, H asks for a hint, U takes back and N deals
              the next hand.
            </Trans>
          </p>
        </>
      ) : (
        (table.game === 'line' && tab === 'tips' ? tipsFor(table.rules) : questions()).map(
          ([title, text]) => (
            <section key={title} className="entry">
              <h3>{title}</h3>
              <p>{text}</p>
            </section>
          ),
        )
      )}
    </Panel>
  );
}
