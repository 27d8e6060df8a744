// Puts a view to the module, and reads its values of the plays.

import { hash, InputError, parseAction, sideOf, tableOf, type View } from '@boneyard/engine';
import { loadCore } from './core.ts';
import { encodeAction, writeView } from './encoding.ts';
import { seedFrom, type CoreExports } from './module.ts';

export interface PlayValue {
  readonly action: string;
  /** By how much the side expects to win this hand: its points less the mean of the others'. */
  readonly points: number;
  /** Its chance of winning the match, from 0 to 1. It is 1 for a sure win, and for nothing else. */
  readonly chance: number;
  /** The standard errors of the gaps to the best play. */
  readonly pointsError: number;
  readonly chanceError: number;
  /** Set when the play wins the match however the hidden tiles lie. */
  readonly sure?: true;
}

export interface Analysis {
  /** Hard's play. */
  readonly best: string;
  /** Every legal play, Hard's first and the rest by their chances. */
  readonly plays: readonly PlayValue[];
  /** Whether all the tiles were known, and the hand was solved to its end. */
  readonly exact: boolean;
}

/** A row of `assembly/search/candidates.ts`. */
type Candidate = readonly [
  move: number,
  lead: number,
  chance: number,
  leadError: number,
  chanceError: number,
  deals: number,
  prior: number,
];
const CANDIDATE_FIELDS = 8;

/** All the randomness of a move. It leaves out the fields that a bot's request may lack. */
export function seedOf(view: View): string {
  const { table, target, scores, seat, opener, forced, tiles, actions } = view;
  return hash([table, target, scores, seat, opener, forced, tiles, actions].join(':'));
}

function candidateAt(core: CoreExports, index: number): Candidate {
  const at = core.CANDIDATES.value + index * CANDIDATE_FIELDS * 8;
  return new Float64Array(core.memory.buffer, at, CANDIDATE_FIELDS) as unknown as Candidate;
}

const moveOf = (action: string): number => encodeAction(parseAction(action));

function candidateFor(core: CoreExports, action: string): Candidate {
  return candidateAt(core, core.candidateFor(moveOf(action)));
}

async function withView<T>(view: View, task: (core: CoreExports) => T): Promise<T> {
  const table = tableOf(view);
  return (await loadCore(table.rules)).at(table, view.target, (core) => {
    seedFrom(core, seedOf(view));
    writeView(core, view);
    if (!core.glance()) throw new InputError('no deal could lead to this view');
    return task(core);
  });
}

/** What the net alone thinks of each legal play, in steps of about a point. */
export function netMerits(view: View): Promise<number[]> {
  return withView(view, (core) => view.legal.map((action) => candidateFor(core, action)[6]));
}

function leadAtStart(view: View): number {
  const own = view.scores[sideOf(tableOf(view), view.seat)]!;
  const others = view.scores.reduce((sum, score) => sum + score, -own);
  return own - others / (view.scores.length - 1);
}

/** Without `secondLook`, the values are only as precise as choosing the best play needed. */
export function search(view: View, secondLook: boolean): Promise<Analysis> {
  return withView(view, (core) => {
    const bestIndex = core.search();
    if (secondLook) core.takeSecondLook(bestIndex);
    const [bestMove, , , , , deals] = candidateAt(core, bestIndex);
    const start = leadAtStart(view);
    const plays = view.legal.map((action): PlayValue => {
      const [, lead, chance, pointsError, chanceError] = candidateFor(core, action);
      const value = { action, points: lead - start, pointsError, chanceError };
      return { ...value, chance: Math.max(chance, 0), ...(chance === 1 && { sure: true }) };
    });
    const best = view.legal.find((action) => moveOf(action) === bestMove)!;
    return { best, plays, exact: deals === 0 };
  });
}
