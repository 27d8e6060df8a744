export const PACES = ['relaxed', 'steady', 'quick', 'instant'] as const;
export type Pace = (typeof PACES)[number];

const STEADY_MS = { deal: 650, think: 700, draw: 420, call: 900 };
const STRETCH: Record<Pace, number> = { relaxed: 1.8, steady: 1, quick: 0.45, instant: 0 };

/** How long the table waits, so that what happens can be followed. */
export function pause(moment: keyof typeof STEADY_MS, pace: Pace): number {
  return STEADY_MS[moment] * STRETCH[pace];
}
