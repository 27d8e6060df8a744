import { hasHouseRules, tableOf } from '@boneyard/engine';
import { tableName } from '../../i18n/tables.ts';
import {
  changeSettings,
  getSettings,
  useSettings,
  type Settings,
} from '../../services/settings.ts';
import { houseRules, type NamedRules } from '../../services/storage/collections.ts';
import { isSame, remember, type Selection } from './selection.ts';

export function selectionIn({ table, house, target }: Settings): Selection {
  return { table, house, target };
}

/** The selections to go back to, with the present one first. */
export function recentIn(settings: Settings): Selection[] {
  return remember(settings.recentTables, selectionIn(settings));
}

const RULES_REMEMBERED = 3;

export function select(next: Selection): void {
  const { table, house, target } = next;
  const settings = getSettings();
  const last = selectionIn(settings);
  const isEdit = table === last.table && hasHouseRules(tableOf(next)) && !('name' in next);
  const left = hasHouseRules(tableOf(last)) && !isEdit ? [last] : [];
  const others = settings.recentRules.filter((each) => !isSame(each, last));
  const recentRules = [...left, ...others].slice(0, RULES_REMEMBERED);
  void changeSettings({ table, house, target, recentTables: recentIn(settings), recentRules });
}

/** The rules that have a name, and then the recent ones that have none, under their table's. */
export function useKeptRules(): NamedRules[] {
  const named = [...(houseRules.useAll()?.values() ?? [])];
  const unnamed = useSettings().recentRules.filter(
    (each) => !named.some((kept) => isSame(kept, each)),
  );
  return [...named, ...unnamed.map((each) => ({ ...each, name: tableName(tableOf(each)) }))];
}

/** The name under which the player kept this selection. */
export function useKeptName(selection: Selection): string | undefined {
  return [...(houseRules.useAll()?.values() ?? [])].find((kept) => isSame(kept, selection))?.name;
}
