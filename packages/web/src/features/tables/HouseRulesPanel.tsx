import {
  differingRules,
  MAX_TARGET,
  TABLES,
  targetOf,
  type RuleName,
  type TableId,
} from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { tableName } from '../../i18n/tables.ts';
import { addressOf } from '../../ui/address.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { SECTIONS, withRule, withTarget } from './house.ts';
import { KeepForm } from './KeepForm.tsx';
import { NumberField } from './NumberField.tsx';
import { RuleControl } from './RuleControl.tsx';
import { queryOf, rulesOf, type SelectionProps } from './selection.ts';
import './HouseRulesPanel.css';

interface Props extends SelectionProps {
  readonly onClose: () => void;
}

/** Every change takes effect at once, so closing the panel in any way loses nothing. */
export function HouseRulesPanel({ value: selection, onChange, onClose }: Props): ReactElement {
  const { t } = useLingui();
  const table = TABLES[selection.table];
  const rules = rulesOf(selection);
  const target = targetOf(selection);
  const changed = differingRules(rules, table.rules);
  const isUsual = changed.length === 0 && target === table.target;
  const controls = (names: readonly RuleName[]): ReactElement[] =>
    names.map((name) => (
      <RuleControl
        key={name}
        name={name}
        rules={rules}
        target={target}
        isChanged={changed.includes(name)}
        onChange={(value) => onChange(withRule(selection, name, value))}
      />
    ));
  const folded = (title: string, names: readonly RuleName[]): ReactElement => (
    <details>
      <summary>
        <h3>{title}</h3>
        {names.some((name) => changed.includes(name)) && <small>{t`Changed`}</small>}
      </summary>
      {controls(names)}
    </details>
  );
  return (
    <Panel
      title={t`House rules`}
      className="house-rules"
      onClose={onClose}
      footer={
        <div className="buttons">
          <CopyButton label={t`Copy link`} text={addressOf(queryOf(selection))} />
          <button className="primary" onClick={onClose}>
            <Trans>Done</Trans>
          </button>
        </div>
      }
    >
      <div className="start">
        <label>
          <Trans>Start from</Trans>
          <select
            value={table.id}
            onChange={(event) => onChange({ table: event.target.value as TableId, house: {} })}
          >
            {Object.values(TABLES).map((each) => (
              <option key={each.id} value={each.id}>
                {tableName(each)}
              </option>
            ))}
          </select>
        </label>
        <button
          className="quiet"
          aria-disabled={isUsual}
          onClick={() => onChange({ table: table.id, house: {} })}
        >
          <RotateCcw /> <Trans>Reset</Trans>
        </button>
      </div>
      <div>
        <div className={target === table.target ? 'rule' : 'rule changed'}>
          <NumberField
            label={t`Target score`}
            value={target}
            min={1}
            max={MAX_TARGET}
            onChange={(value) => onChange(withTarget(selection, value))}
          />
        </div>
        {controls(SECTIONS.disputed)}
        <h3>
          <Trans>Bonuses</Trans>
        </h3>
        {controls(SECTIONS.bonuses)}
        {folded(t`Seats and set`, SECTIONS.table)}
        {folded(t`Opening and playing`, SECTIONS.play)}
        {folded(t`Winning the match`, SECTIONS.match)}
      </div>
      <KeepForm selection={selection} />
    </Panel>
  );
}
