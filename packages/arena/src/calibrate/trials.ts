// One trial of each of the coach's two claims. They run on the worker threads.

import {
  analyse,
  chooseAction,
  gradePlay,
  isSlip,
  marginIn,
  scaleOf,
  severityOf,
  totalCharge,
  type Grade,
  type Level,
} from '@boneyard/ai-wasm';
import {
  chainFrom,
  hash,
  MAX_TARGET,
  currentHand,
  sideOf,
  sidesOf,
  startMatch,
  TABLES,
  winningSides,
  type LineTableId,
  type View,
} from '@boneyard/engine';
import { playHand, playMatch } from '../duel/play-match.ts';

export interface LossTrial {
  /** Points a hand that the coach says the level gave away. */
  readonly predicted: number;
  /** Points a hand that it lost by, averaged over its turn on each side of the deal. */
  readonly actual: number;
  /** How much each of its choices lost, for the spread behind the grades. */
  readonly severities: readonly number[];
  readonly slips: number;
  /** The slips for which the coach found no reason. */
  readonly unexplained: number;
}

/** This many times the usual target: no one hand comes near it, and chances still tell plays apart. */
const FAR = 2;

/** A level plays one deal from each side against Hard, far from the end of the match. */
export async function lossTrial(
  id: LineTableId,
  level: Level,
  seed: string,
  isGraded: boolean,
): Promise<LossTrial> {
  const table = TABLES[id];
  const grades: Grade[] = [];
  let actual = 0;
  const graded = async (view: View): Promise<string> => {
    const action = await chooseAction(level, view);
    if (!isGraded) return action;
    grades.push(gradePlay(view, await analyse(view), action));
    return action;
  };
  for (const side of sidesOf(table)) {
    const { match } = await playHand(
      startMatch(table, { target: Math.min(FAR * table.target, MAX_TARGET) }),
      hash(seed),
      (seat) => ({
        choose: sideOf(table, seat) === side ? graded : (view) => chooseAction('hard', view),
      }),
    );
    actual -= marginIn(currentHand(match), side);
  }
  const slips = grades.filter(isSlip);
  return {
    predicted: (scaleOf(table) * totalCharge(grades)) / table.sides,
    actual: actual / table.sides,
    severities: grades.map(severityOf),
    slips: slips.length,
    unexplained: slips.filter(({ fact }) => !fact).length,
  };
}

export interface Forecast {
  readonly chance: number;
  readonly won: boolean;
}

/** Hard plays Hard, and each chance that it gave itself is set beside the result. */
export async function chanceTrial(id: LineTableId, seed: string): Promise<Forecast[]> {
  const table = TABLES[id];
  const claims: { side: number; chance: number }[] = [];
  const choose = async (view: View): Promise<string> => {
    const { best, plays } = await analyse(view);
    claims.push({ side: sideOf(table, view.seat), chance: plays[0]!.chance });
    return best;
  };
  const { match } = await playMatch(startMatch(table), chainFrom(hash(seed)), () => ({ choose }));
  return claims.map(({ side, chance }) => ({ chance, won: side === winningSides(match)[0] }));
}
