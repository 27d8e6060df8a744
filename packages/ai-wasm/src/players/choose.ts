import { knowledgeOf, parseAction, parseView, type Play, type View } from '@boneyard/engine';
import { decide } from '../analysis.ts';
import { easyMerit } from './easy.ts';
import { isLevel, LEVELS, type Level } from './level.ts';
import { mediumMerit } from './medium.ts';

/** The action that a level takes. It depends on the view and on nothing else. */
export async function chooseAction(level: Level, request: View): Promise<string> {
  if (!isLevel(level)) throw new RangeError(`the level must be one of ${LEVELS.join(', ')}`);
  const view = parseView(request);
  if (view.legal.length === 1) return view.legal[0]!;
  if (level === 'hard' || level === 'skilled') return (await decide(view)).best;
  const known = knowledgeOf(view);
  const meritOf = level === 'easy' || level === 'casual' ? easyMerit : mediumMerit;
  const plays = view.legal.toSorted();
  const merits = plays.map((action) => meritOf(parseAction(action) as Play, view, known));
  return plays[merits.indexOf(Math.max(...merits))]!;
}
