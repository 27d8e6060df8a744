import {
  canEnd,
  hasHouseRules,
  parseTable,
  TABLE_IDS,
  tableOf,
  targetOf,
  type TableId,
} from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { RotateCcw, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { reasonText } from '../../i18n/problems.ts';
import { tableName } from '../../i18n/tables.ts';
import { useQuery } from '../../services/query.ts';
import { addressOf } from '../../ui/address.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { withTarget } from './house.ts';
import { KeepForm, type Undoable } from './KeepForm.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { LineRules } from './LineRules.tsx';
import { TrainRules } from './TrainRules.tsx';
import { queryOf, type Selection, type SelectionProps } from './selection.ts';
import { useKeptName } from './use-selection.ts';
import './HouseRulesPanel.css';

interface Props extends SelectionProps {
  readonly onClose: () => void;
}

const REST_MS = 600;

/** The trial matches take a moment, so they wait until the player has stopped changing rules. */
function useHardlyEnds(selection: Selection): boolean {
  const load = async (signal: AbortSignal): Promise<boolean> => {
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    return signal.aborted || canEnd(tableOf(selection), targetOf(selection));
  };
  return useQuery({ key: `ends ${queryOf(selection)}`, load }).data === false;
}

/** Every change takes effect at once, so closing the panel in any way loses nothing. */
export function HouseRulesPanel({
  value: selection,
  onChange: select,
  onClose,
}: Props): ReactElement {
  const { t } = useLingui();
  const table = parseTable(selection.table);
  const Rules = table.game === 'line' ? LineRules : TrainRules;
  const target = targetOf(selection);
  const isUsual = !hasHouseRules(tableOf(selection)) && target === table.target;
  const hardlyEnds = useHardlyEnds(selection);
  const keptName = useKeptName(selection);
  const [origin, setOrigin] = useState<string>();
  if (keptName !== undefined && keptName !== origin) setOrigin(keptName);
  const [done, setDone] = useState<Undoable>();
  const onChange = (next: Selection): void => {
    setDone(undefined);
    select(next);
  };
  const startFrom = (id: TableId): void => {
    onChange({ table: id, house: {} });
    setOrigin(undefined);
    const undo = (): void => {
      select(selection);
      setOrigin(origin);
    };
    if (!isUsual) setDone({ text: t`The rules are reset.`, undo });
  };
  return (
    <Panel
      title={t`House rules`}
      className="house-rules"
      onClose={onClose}
      footer={
        <>
          <div role="status">
            {hardlyEnds && <p className="wrong">{reasonText({ code: 'hardlyEnds' })}</p>}
            {done && (
              <p className="done">
                <span>{done.text}</span>
                <button
                  className="quiet"
                  onClick={() => {
                    done.undo();
                    setDone(undefined);
                  }}
                >
                  <Undo2 /> <Trans>Undo</Trans>
                </button>
              </p>
            )}
          </div>
          <div className="buttons">
            <CopyButton label={t`Copy link`} text={addressOf(queryOf(selection, keptName))} />
            <button className="primary" onClick={onClose}>
              <Trans>Done</Trans>
            </button>
          </div>
        </>
      }
    >
      <div className="start">
        <label>
          <Trans>Start from</Trans>
          <select value={table.id} onChange={(event) => startFrom(event.target.value as TableId)}>
            {TABLE_IDS.map(parseTable).map((each) => (
              <option key={each.id} value={each.id}>
                {tableName(each)}
              </option>
            ))}
          </select>
        </label>
        <button className="quiet" aria-disabled={isUsual} onClick={() => startFrom(table.id)}>
          <RotateCcw /> <Trans>Reset</Trans>
        </button>
      </div>
      <div>
        <div className={target === table.target ? 'rule' : 'rule changed'}>
          <NumberField
            label={table.game === 'line' ? t`Target score` : t`Hands`}
            value={target}
            min={1}
            max={tableOf(selection).maxTarget}
            onChange={(value) => onChange(withTarget(selection, value))}
          />
        </div>
        <Rules value={selection} onChange={onChange} />
      </div>
      <KeepForm selection={selection} origin={origin} onDone={setDone} />
    </Panel>
  );
}
