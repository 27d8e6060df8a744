import { hasHouseRules, type RuleName, type Rules } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { formatList } from '../../../i18n/formats.ts';
import { ruleName, valueName } from '../../../i18n/rules.ts';
import { tableName } from '../../../i18n/tables.ts';
import type { NamedRules } from '../../../services/storage/index.ts';
import { gameKeyOf } from '../../../services/storage/tally.ts';
import type { Game } from './games.ts';

function valueText(name: RuleName, value: Rules[RuleName]): string {
  if (typeof value === 'boolean') return value ? t`Yes` : t`No`;
  return typeof value === 'object' ? value.join('/') || '0' : valueName(name, value);
}

/** House rules go by the name that the player kept them under, or else by what they change. */
export function gameName({ key, table }: Game, kept: readonly NamedRules[]): string {
  if (!hasHouseRules(table)) return tableName(table);
  const changes = (Object.keys(table.house) as RuleName[]).map(
    (name) => `${ruleName(name)}: ${valueText(name, table.rules[name])}`,
  );
  return (
    kept.find((rules) => gameKeyOf(rules) === key)?.name ??
    `${tableName({ id: table.id })} · ${formatList(changes, 'unit')}`
  );
}
