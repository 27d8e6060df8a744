// What makes a position a puzzle.

import {
  analyse,
  chooseAction,
  gradePlay,
  LEVELS,
  SECOND_LOOK,
  type Analysis,
  type Grade,
  type Level,
} from '@boneyard/ai-wasm';
import type { View } from '@boneyard/engine';

/** Ten times the coach's search, on deals that it did not see. */
export function analyseDeeply(view: View, salt: string): Promise<Analysis> {
  return analyse(view, { deals: 10 * SECOND_LOOK, salt });
}

/** The grades of every other play, if each is at least a Mistake. */
export function othersBehind(view: View, analysis: Analysis, answer: string): Grade[] | undefined {
  if (analysis.best !== answer) return undefined;
  const grades = view.legal
    .filter((action) => action !== answer)
    .map((action) => gradePlay(view, analysis, action));
  const isBehind = (grade: Grade): boolean => ['mistake', 'blunder'].includes(grade.grade);
  return grades.every(isBehind) ? grades : undefined;
}

/** The play of each level below Hard, the weakest first. */
export async function playsBelowHard(view: View): Promise<Map<Level, string>> {
  const plays = new Map<Level, string>();
  for (const level of LEVELS.slice(0, -1)) plays.set(level, await chooseAction(level, view));
  return plays;
}
