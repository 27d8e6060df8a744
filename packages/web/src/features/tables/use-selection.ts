import { changeSettings, getSettings, type Settings } from '../../services/settings.ts';
import { houseRules, type NamedRules } from '../../services/storage/collections.ts';
import { isSame, remember, type Selection } from './selection.ts';

export function selectionIn({ table, house, target }: Settings): Selection {
  return { table, house, target };
}

/** The selections to go back to, with the present one first. */
export function recentIn(settings: Settings): Selection[] {
  return remember(settings.recentTables, selectionIn(settings));
}

export function select({ table, house, target }: Selection): void {
  void changeSettings({ table, house, target, recentTables: recentIn(getSettings()) });
}

export function useKeptRules(): NamedRules[] {
  return [...(houseRules.useAll()?.values() ?? [])];
}

/** The name under which the player kept this selection. */
export function useKeptName(selection: Selection): string | undefined {
  return useKeptRules().find((kept) => isSame(kept, selection))?.name;
}
