import { differingRules, lineTableOf, TABLES, targetOf, type RuleName } from '@boneyard/engine';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { SECTIONS, withRule } from './house.ts';
import { RuleControl } from './RuleControl.tsx';
import type { SelectionProps } from './selection.ts';

/** The house rules of a line game: first those that its players dispute. */
export function LineRules({ value: selection, onChange }: SelectionProps): ReactElement {
  const { t } = useLingui();
  const { id, rules } = lineTableOf(selection);
  const target = targetOf(selection);
  const changed = differingRules(rules, TABLES[id].rules);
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
    <>
      {controls(SECTIONS.disputed)}
      <h3>
        <Trans>Bonuses</Trans>
      </h3>
      {controls(SECTIONS.bonuses)}
      {folded(t`Seats and set`, SECTIONS.table)}
      {folded(t`Opening and playing`, SECTIONS.play)}
      {folded(t`Winning the match`, SECTIONS.match)}
    </>
  );
}
