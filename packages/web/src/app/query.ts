import {
  getSettings,
  suggestSettings,
  watchSettings,
  type Settings,
} from '../services/settings.ts';
import { query } from '../ui/back.ts';
import { notify } from '../ui/notify.ts';
import { choiceInQuery } from './choice-in-query.ts';

/** Applies the address's query. Returns the way to tell the player what was wrong with it. */
export function followQuery(): () => Promise<void> {
  const { choice, faults } = choiceInQuery(location.search, getSettings());
  suggestSettings(choice);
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
  return async () => {
    for (const fault of faults) notify(await fault());
  };
}
