import {
  tableOf,
  tilesOf,
  TRAIN_RANGES,
  type TrainRules as Rules,
  type TrainTable,
} from '@boneyard/engine';
import type { ReactElement } from 'react';
import { ruleName, valueName } from '../../i18n/rules.ts';
import { trainRuleText } from '../../i18n/train-rules.ts';
import { Choice } from '../../ui/Choice.tsx';
import { withTrainRules } from './players.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import type { SelectionProps } from './selection.ts';

/** The house rules of Mexican Train, but for its seats, which the menu has. */
export function TrainRules({ value: selection, onChange }: SelectionProps): ReactElement[] {
  const { rules, house } = tableOf(selection) as TrainTable;
  const change = (changes: Partial<Rules>): void => onChange(withTrainRules(selection, changes));
  function mostTiles(): number {
    return Math.min(
      Math.floor((tilesOf(rules.set).length - 1) / rules.seats),
      TRAIN_RANGES.tiles.max,
    );
  }
  return (['start', 'doubles', 'set', 'tiles', 'doubleBlank'] as const).map((name) => {
    const range = TRAIN_RANGES[name];
    return (
      <div key={name} className={name in house ? 'rule changed' : 'rule'} data-rule={name}>
        {range.kind === 'choice' ? (
          <Choice<string>
            legend={ruleName(name)}
            options={range.values}
            value={String(rules[name])}
            label={(option) => valueName(name, option)}
            onChange={(option) => change({ [name]: option })}
          />
        ) : (
          <NumberField
            label={ruleName(name)}
            value={Number(rules[name])}
            min={range.min}
            max={name === 'tiles' ? mostTiles() : range.max}
            onChange={(number) => change({ [name]: number })}
          />
        )}
        <p className="aside">{trainRuleText(name, rules)}</p>
      </div>
    );
  });
}
