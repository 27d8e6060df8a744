import { isSame } from '../features/tables/selection.ts';
import {
  getSettings,
  suggestSettings,
  watchSettings,
  type Settings,
} from '../services/settings.ts';
import { houseRules, MAX_RULES_NAME } from '../services/storage/collections.ts';
import { query } from '../ui/back.ts';
import { notify } from '../ui/notify.ts';
import { choiceInQuery } from './choice-in-query.ts';

/** Keeps the rules in force among the player's own, and never in the place of any. */
async function keepAs(given: string): Promise<void> {
  const { table, house, target } = getSettings();
  const kept = await houseRules.getAll();
  if ([...kept.values()].some((each) => isSame(each, { table, house, target }))) return;
  const wanted = Array.from(given).slice(0, MAX_RULES_NAME).join('');
  let name = wanted;
  for (let copy = 2; kept.has(name); copy++) name = `${wanted} (${copy})`;
  await houseRules.put(name, { table, house, target, name });
}

/** Applies the address's query. Returns its choice, and the way to tell what was wrong with it. */
export function followQuery(): { choice: Partial<Settings>; tellOfFaults: () => Promise<void> } {
  const { choice, name: rulesName, faults } = choiceInQuery(location.search, getSettings());
  suggestSettings(choice);
  if (rulesName) void keepAs(rulesName);
  query.set(location.search);
  // Once the player chooses otherwise, a reload must not bring the link's choice back.
  watchSettings((settings) => {
    const isOverruled = (name: string): boolean =>
      JSON.stringify(settings[name as keyof Settings]) !==
      JSON.stringify(choice[name as keyof Settings]);
    if (!Object.keys(choice).some(isOverruled)) return;
    const keepsLanguage = choice.language && !isOverruled('language');
    query.set(keepsLanguage ? `?lang=${choice.language}` : '');
  });
  const tellOfFaults = async (): Promise<void> => {
    for (const fault of faults) notify(await fault());
  };
  return { choice, tellOfFaults };
}
