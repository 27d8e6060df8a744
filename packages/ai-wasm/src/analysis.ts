import { hash, InputError, parseView, type Hand, type View } from '@boneyard/engine';
import { CURRENT_FILES } from './assets.ts';
import { answered } from './choose.ts';
import { inputOf, setupOf } from './input.ts';
import { loadCore } from './players/core.ts';
import { writeScores } from './players/encoding.ts';
import type { Input } from './players/input.ts';
import type { CoreExports } from './players/module.ts';
import { sureWins } from './players/obvious.ts';
import { actionOf, candidateAt, candidateFor, withCandidates } from './players/search.ts';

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

/** The fewest deals behind a value that the coach shows. */
export const SECOND_LOOK = 400;

/** For checking an analysis: more deals, and with a salt, other ones. */
interface Look {
  readonly deals?: number;
  readonly salt?: string;
}

function leadAtStart({ scores, seat, setup }: Input): number {
  const own = scores[seat % setup.sides]!;
  return own - scores.reduce((sum, score) => sum + score, -own) / (scores.length - 1);
}

/** Hard's search, then a second look, since its values are only as precise as its choice needed. */
function search(core: CoreExports, input: Input, deals: number): Analysis {
  const bestIndex = core.search();
  core.takeSecondLook(bestIndex, deals);
  const plays = input.options.map(({ action }): PlayValue => {
    const [, lead, chance, pointsError, chanceError] = candidateFor(core, action);
    const value = { action, points: lead - leadAtStart(input), pointsError, chanceError };
    return { ...value, chance: Math.max(chance, 0), ...(chance === 1 && { sure: true }) };
  });
  const best = candidateAt(core, bestIndex);
  const [, , , , , tried] = best;
  return { best: actionOf(input, best), plays, exact: tried === 0 };
}

/** Hard's move and its value of every legal play. The same view gives the same values. */
export async function analyse(
  request: View,
  { deals = SECOND_LOOK, salt }: Look = {},
): Promise<Analysis> {
  const view = parseView(request);
  if (view.legal[0] === 'draw' || view.legal[0] === 'pass') {
    throw new InputError('the seat has no tile to play');
  }
  const usual = inputOf(view);
  const input = salt ? { ...usual, seed: hash(usual.seed + salt) } : usual;
  const found = answered(
    await withCandidates(input, CURRENT_FILES, (core) => search(core, input, deals)),
  );
  const wins = sureWins(input);
  const best = wins[0] ?? found.best;
  const valued = found.plays.map((play): PlayValue =>
    wins.includes(play.action) ? { ...play, chance: 1, chanceError: 0, sure: true } : play,
  );
  const top = valued.find((play) => play.action === best)!;
  const others = valued
    .filter((play) => play !== top)
    // Noise or a custom may leave another play a little ahead. That one is shown as level.
    .map((play) => ({ ...play, chance: Math.min(play.chance, top.chance) }))
    .toSorted((a, b) => b.chance - a.chance || b.points - a.points);
  return { best, plays: [top, ...others], exact: found.exact };
}

export type Standing = Pick<Hand, 'table' | 'target' | 'scores'> & { readonly leader?: number };

/** A side's chance of winning the match between two hands, among players as strong as each other. */
export async function chanceBeforeDeal(standing: Standing, side: number): Promise<number> {
  const setup = setupOf(standing.table, standing.target);
  return (await loadCore(setup, CURRENT_FILES)).at(setup, (core) => {
    writeScores(core, standing.scores);
    return core.chanceBeforeDeal(standing.leader ?? -1, side);
  });
}
