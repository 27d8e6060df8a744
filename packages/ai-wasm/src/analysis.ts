import {
  hash,
  InputError,
  isPlay,
  parseAction,
  parseView,
  sideOf,
  TABLES,
  type Hand,
  type View,
} from '@boneyard/engine';
import { loadCore } from './core.ts';
import { encodeAction, writeScores, writeView } from './encoding.ts';
import { seedFrom, type CoreExports } from './module.ts';

export interface PlayValue {
  readonly action: string;
  /** By how much the side expects to win this hand: its points less the mean of the others'. */
  readonly points: number;
  /** Its chance of winning the match, from 0 to 1. */
  readonly chance: number;
  /** The standard errors of the gaps to the best play. */
  readonly pointsError: number;
  readonly chanceError: number;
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
];
const CANDIDATE_FIELDS = 8;

function leadAtStart(view: View): number {
  const own = view.scores[sideOf(TABLES[view.table], view.seat)]!;
  const others = view.scores.reduce((sum, score) => sum + score, -own);
  return own - others / (view.scores.length - 1);
}

/**
 * Roll-outs overstate what a worse play loses, most likely because they leave out that it also
 * misleads an opponent who reads one's choices. Fitted with `boneyard-arena calibrate`.
 */
const REALISED_SHARE = 0.85;

function search(core: CoreExports, view: View, secondLook: boolean): Analysis {
  const { table, target, scores, seat, opener, forced, tiles, actions } = view;
  seedFrom(core, hash([table, target, scores, seat, opener, forced, tiles, actions].join(':')));
  writeView(core, view);
  const bestIndex = core.search();
  if (bestIndex < 0) throw new InputError('no deal could lead to this view');
  if (secondLook) core.takeSecondLook(bestIndex);

  const rows = new Float64Array(core.memory.buffer, core.CANDIDATES.value);
  const candidateAt = (index: number): Candidate =>
    rows.subarray(index * CANDIDATE_FIELDS) as unknown as Candidate;
  const [bestMove, , , , , deals] = candidateAt(bestIndex);
  const moveOf = (action: string): number => encodeAction(parseAction(action));
  const plays = view.legal.map((action): PlayValue => {
    const [, lead, chance, pointsError, chanceError] = candidateAt(
      core.candidateFor(moveOf(action)),
    );
    const points = lead - leadAtStart(view);
    return { action, points, chance: Math.min(Math.max(chance, 0), 1), pointsError, chanceError };
  });
  const best = view.legal.find((action) => moveOf(action) === bestMove)!;
  const isBest = (play: PlayValue): number => Number(play.action === best);
  plays.sort((a, b) => isBest(b) - isBest(a) || b.chance - a.chance || b.points - a.points);
  return { best, plays, exact: deals === 0 };
}

async function searchView(request: View, secondLook: boolean): Promise<Analysis> {
  const view = parseView(request);
  if (!isPlay(parseAction(view.legal[0]!))) throw new InputError('the seat has no tile to play');
  return (await loadCore()).at(view.table, view.target, (core) => search(core, view, secondLook));
}

/** Hard's move, with values that are only as precise as choosing it needed. */
export function decide(view: View): Promise<Analysis> {
  return searchView(view, false);
}

function calibrated(play: PlayValue, best: PlayValue): PlayValue {
  return {
    action: play.action,
    points: best.points - REALISED_SHARE * (best.points - play.points),
    // A second look may put another play ahead, by its noise. That one is shown as level.
    chance: best.chance - REALISED_SHARE * Math.max(best.chance - play.chance, 0),
    pointsError: REALISED_SHARE * play.pointsError,
    chanceError: REALISED_SHARE * play.chanceError,
  };
}

/** Hard's move and its value of every legal play. The same view gives the same values. */
export async function analyse(view: View): Promise<Analysis> {
  const { best, plays, exact } = await searchView(view, true);
  return { best, plays: exact ? plays : plays.map((play) => calibrated(play, plays[0]!)), exact };
}

export type Standing = Pick<Hand, 'table' | 'target' | 'scores'> & { readonly leader?: number };

/** A side's chance of winning the match between two hands, among players as strong as each other. */
export async function chanceBeforeDeal(standing: Standing, side: number): Promise<number> {
  return (await loadCore()).at(standing.table.id, standing.target, (core) => {
    writeScores(core, standing.scores);
    return core.chanceBeforeDeal(standing.leader ?? -1, side);
  });
}
