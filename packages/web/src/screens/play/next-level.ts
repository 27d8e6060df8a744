import { LEVELS, type Level } from '@boneyard/ai-wasm/levels';
import type { Result } from '../../services/storage/index.ts';

const WINS_NEEDED = 2;

/** The level above a match's, once it is the second unassisted win in a row there. Newest first. */
export function nextLevelAfter(id: string, results: readonly Result[]): Level | undefined {
  const solo = results.filter(({ mode }) => mode === 'solo');
  const level = solo[0]?.id === id ? solo[0].level : undefined;
  const wins = solo
    .filter((result) => result.level === level)
    .slice(0, WINS_NEEDED)
    .filter(({ outcome, assisted }) => outcome === 'won' && !assisted);
  return level && wins.length === WINS_NEEDED ? LEVELS[LEVELS.indexOf(level) + 1] : undefined;
}
