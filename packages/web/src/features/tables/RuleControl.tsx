import { RULE_RANGES, type RuleName, type Rules } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatList } from '../../i18n/formats.ts';
import { reasonText } from '../../i18n/problems.ts';
import { ruleText } from '../../i18n/rule-texts.ts';
import { ruleName, valueName } from '../../i18n/rules.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { refusalOf } from './house.ts';
import { NumberField } from '../../ui/NumberField.tsx';

type Value = Rules[RuleName];

interface Props {
  readonly name: RuleName;
  readonly rules: Rules;
  readonly target: number;
  readonly isChanged: boolean;
  readonly onChange: (value: Value) => void;
}

/** The most numbers that are offered as buttons, and not typed. */
const MAX_BUTTONS = 10;

/** The values that a rule offers side by side, or nothing where it is typed. */
function optionsOf(name: RuleName): readonly Value[] | undefined {
  const range = RULE_RANGES[name];
  if (range.kind === 'choice') return range.values;
  const length = range.max - range.min + 1;
  return range.kind === 'number' && length <= MAX_BUTTONS
    ? Array.from({ length }, (_, index) => range.min + index)
    : undefined;
}

/** What cannot be chosen, gathered under each reason. A typed rule is either free or held at 0. */
function refusals(name: RuleName, rules: Rules): [reason: string, values: Value[]][] {
  const byReason = new Map<string, Value[]>();
  for (const value of optionsOf(name) ?? [RULE_RANGES[name].kind === 'list' ? [1] : 1]) {
    const conflict = refusalOf(rules, name, value);
    if (!conflict) continue;
    const reason = reasonText({ code: 'ruleConflict', conflict: conflict.code, rules });
    byReason.set(reason, [...(byReason.get(reason) ?? []), value]);
  }
  return [...byReason];
}

function Input({ name, rules, onChange }: Props): ReactElement {
  const { t } = useLingui();
  const range = RULE_RANGES[name];
  const value = rules[name];
  const label = ruleName(name);
  const isRefused = (option: Value): boolean => refusalOf(rules, name, option) !== undefined;
  if (typeof value === 'boolean')
    return <Switch label={label} on={value} disabled={isRefused(!value)} onChange={onChange} />;
  const options = optionsOf(name) as readonly (string | number)[] | undefined;
  if (options || range.kind === 'choice') {
    return (
      <Choice
        legend={label}
        options={options!}
        value={value as string | number}
        label={(option) => valueName(name, option)}
        isDisabled={(option) => isRefused(option as Value)}
        onChange={(option) => onChange(option as Value)}
      />
    );
  }
  if (range.kind === 'number') {
    return (
      <NumberField
        label={label}
        value={value as number}
        min={range.min}
        max={range.max}
        disabled={isRefused(1)}
        onChange={onChange}
      />
    );
  }
  const list = Array.from(
    { length: range.length },
    (_, index) => (value as readonly number[])[index] ?? 0,
  );
  const withoutLastZeros = (all: number[]): number[] =>
    all.slice(0, all.findLastIndex(Boolean) + 1);
  return (
    <fieldset className="choice number-list">
      <legend>{label}</legend>
      <div>
        {list.map((bonus, index) => {
          const number = index + 1;
          return (
            <NumberField
              key={number}
              label={t`Hand ${number}`}
              value={bonus}
              min={0}
              max={range.max}
              onChange={(typed) => onChange(withoutLastZeros(list.with(index, typed)))}
            />
          );
        })}
      </div>
    </fieldset>
  );
}

/** One rule: its control, what it does as set, and why any of its values cannot be chosen. */
export function RuleControl(props: Props): ReactElement {
  const { name, rules, target, isChanged } = props;
  const { t } = useLingui();
  const hasButtons = typeof rules[name] !== 'boolean' && optionsOf(name) !== undefined;
  const reasonFor = (reason: string, values: Value[]): string => {
    if (!hasButtons) return reason;
    const options = formatList(values.map((value) => valueName(name, value as string | number)));
    return t`Not available: ${options}. ${reason}`;
  };
  return (
    <div className={isChanged ? 'rule changed' : 'rule'} data-rule={name}>
      <Input {...props} />
      {isChanged && <span className="unseen">{t`A house rule.`}</span>}
      {name !== 'seats' && <p className="aside">{ruleText(name, rules, target)}</p>}
      {refusals(name, rules).map(([reason, values]) => (
        <p key={reason} className="aside refusal">
          <Lock /> <span>{reasonFor(reason, values)}</span>
        </p>
      ))}
    </div>
  );
}
