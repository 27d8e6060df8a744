import { analyse, LEVELS, type Level } from '@boneyard/ai-wasm';
import type { Puzzle } from '@boneyard/ai-wasm/workshop';
import { hash } from '@boneyard/engine';
import { analyseDeeply, othersBehind, playsBelowHard } from './answer.ts';

export interface PackCheck {
  readonly puzzles: number;
  /** Those in which the coach grades every other play a Mistake or worse, with a reason. */
  readonly agreed: number;
  /** How many each level solves. */
  readonly solved: Readonly<Record<Level, number>>;
  /** Of a sample, those whose answer stays a Mistake ahead under ten times the search. */
  readonly sampled: number;
  readonly held: number;
}

/** The seed picks the sample, and the deals that it is searched on. */
export async function checkPack(
  pack: readonly Puzzle[],
  size: number,
  seed: string,
): Promise<PackCheck> {
  const keyOf = (index: number): string => hash(`${seed}:${index}`);
  const sample = [...pack.keys()]
    .toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)))
    .slice(0, size);
  const solved = Object.fromEntries(LEVELS.map((level) => [level, 0])) as Record<Level, number>;
  let [agreed, held] = [0, 0];
  for (const [index, { view, played }] of pack.entries()) {
    const analysis = await analyse(view);
    const answer = analysis.best;
    const isAgreed =
      answer !== played && othersBehind(view, analysis, answer)?.every(({ fact }) => fact);
    if (!isAgreed) continue;
    agreed++;
    solved.hard++;
    for (const [level, action] of await playsBelowHard(view))
      solved[level] += Number(action === answer);
    if (
      sample.includes(index) &&
      othersBehind(view, await analyseDeeply(view, `check:${seed}`), answer)
    )
      held++;
  }
  return { puzzles: pack.length, agreed, solved, sampled: sample.length, held };
}
