import { knowledgeOf, parseAction, parseView, type Play, type View } from '@boneyard/engine';
import { decide } from './analysis.ts';
import { easyMerit } from './easy.ts';
import { mediumMerit } from './medium.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A fingerprint of how each level plays, which a test recomputes. Records name it for the audit. */
export const BUILDS: Readonly<Record<Level, string>> = {
  easy: 'e9da67b0',
  medium: '02509659',
  hard: 'cd685f54',
};

export function isLevel(name: unknown): name is Level {
  return LEVELS.includes(name as Level);
}

/** The action that a level takes. It depends on the view and on nothing else. */
export async function chooseAction(level: Level, request: View): Promise<string> {
  if (!isLevel(level)) throw new RangeError(`the level must be one of ${LEVELS.join(', ')}`);
  const view = parseView(request);
  if (view.legal.length === 1) return view.legal[0]!;
  if (level === 'hard') return (await decide(view)).best;
  const known = knowledgeOf(view);
  const meritOf = level === 'easy' ? easyMerit : mediumMerit;
  const plays = view.legal.toSorted();
  const merits = plays.map((action) => meritOf(parseAction(action) as Play, view, known));
  return plays[merits.indexOf(Math.max(...merits))]!;
}
