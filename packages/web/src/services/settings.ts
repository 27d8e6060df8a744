import { useSelector } from '@xstate/store-react';
import { settings, type Settings } from './storage/settings.ts';

export {
  changeSettings,
  DEFAULT_SETTINGS,
  FACES,
  getSettings,
  PACES,
  suggestSettings,
  THEMES,
  TILE_SIZES,
  type Settings,
} from './storage/settings.ts';

export type Pace = Settings['pace'];

export function useSettings(): Settings {
  return useSelector(settings, (all) => all);
}

/** Calls `listener` after a change in any tab. Returns the way to stop. */
export function watchSettings(listener: (changed: Settings) => void): () => void {
  return settings.subscribe(listener).unsubscribe;
}
