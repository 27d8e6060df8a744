import { parseTable } from '@boneyard/engine';
import { homeTableFor } from '../features/tables/suggestion.ts';
import { hostSetting } from '../services/rooms/index.ts';
import { suggestSettings } from '../services/settings.ts';
import { getResults } from '../services/storage/index.ts';
import { storedSettings } from '../services/storage/settings.ts';
import { LARGE_SCREEN } from '../ui/use-large-screen.ts';

/** What suits this browser, where the player has not chosen: the host's or region's table, and the tracker. */
export async function suggestDefaults(): Promise<void> {
  const stored = storedSettings.state.get().data ?? {};
  if (stored.tracker === undefined) suggestSettings({ tracker: matchMedia(LARGE_SCREEN).matches });
  const club = hostSetting('table');
  const home =
    stored.table === undefined && (club ? parseTable(club) : homeTableFor(navigator.languages));
  // Someone who has played at the usual table without ever choosing it stays there.
  if (home && (await getResults(1)).length === 0) suggestSettings({ table: home.id });
}
