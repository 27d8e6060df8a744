export const LEVELS = ['easy', 'casual', 'medium', 'skilled', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export function isLevel(name: unknown): name is Level {
  return LEVELS.includes(name as Level);
}
