import { getSettings, type Settings } from '../services/settings.ts';

const STEADY_MS = { deal: 650, think: 700, draw: 420, call: 1100 };
const STRETCH: Record<Settings['pace'], number> = {
  relaxed: 1.8,
  steady: 1,
  quick: 0.45,
  instant: 0,
};

/** How long the table waits, in milliseconds, so that what happens can be followed. */
export function pause(moment: keyof typeof STEADY_MS): number {
  return STEADY_MS[moment] * STRETCH[getSettings().pace];
}
