import { hasHouseRules } from '@boneyard/engine';
import { changesText } from '../../../i18n/rules.ts';
import { tableName } from '../../../i18n/tables.ts';
import type { NamedRules } from '../../../services/storage/index.ts';
import { gameKeyOf } from '../../../services/storage/tally.ts';
import type { Game } from './games.ts';

/** House rules go by the name that the player kept them under, or else by what they change. */
export function gameName({ key, table }: Game, kept: readonly NamedRules[]): string {
  if (!hasHouseRules(table)) return tableName(table);
  return (
    kept.find((rules) => gameKeyOf(rules) === key)?.name ??
    `${tableName({ id: table.id })} · ${changesText(table)}`
  );
}
