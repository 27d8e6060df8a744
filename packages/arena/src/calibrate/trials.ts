// One trial of each of the coach's two claims. They run on the worker threads.

import { analyse, chooseAction, gradePlay, severityOf, type Level } from '@boneyard/ai-wasm';
import {
  chainFrom,
  hash,
  MAX_TARGET,
  scoresOf,
  sideOf,
  sidesOf,
  startMatch,
  TABLES,
  winningSide,
  type TableId,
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
}

/** A level plays one deal from each side against Hard, far from the end of the match. */
export async function lossTrial(
  id: TableId,
  level: Level,
  seed: string,
  isGraded: boolean,
): Promise<LossTrial> {
  const table = TABLES[id];
  const severities: number[] = [];
  let predicted = 0;
  let actual = 0;
  const graded = async (view: View): Promise<string> => {
    const action = await chooseAction(level, view);
    if (!isGraded) return action;
    const grade = gradePlay(view, await analyse(view), action);
    predicted += grade.loss;
    severities.push(severityOf(grade));
    return action;
  };
  for (const side of sidesOf(table)) {
    const { match } = await playHand(
      startMatch(table, { target: MAX_TARGET }),
      hash(seed),
      (seat) => ({
        choose: sideOf(table, seat) === side ? graded : (view) => chooseAction('hard', view),
      }),
    );
    actual += scoresOf(match).reduce(
      (sum, score, each) => sum + (each === side ? -score : score / (table.sides - 1)),
      0,
    );
  }
  return { predicted: predicted / table.sides, actual: actual / table.sides, severities };
}

export interface Forecast {
  readonly chance: number;
  readonly won: boolean;
}

/** Hard plays Hard, and each chance that it gave itself is set beside the result. */
export async function chanceTrial(id: TableId, seed: string): Promise<Forecast[]> {
  const table = TABLES[id];
  const claims: { side: number; chance: number }[] = [];
  const choose = async (view: View): Promise<string> => {
    const { best, plays } = await analyse(view);
    claims.push({ side: sideOf(table, view.seat), chance: plays[0]!.chance });
    return best;
  };
  const { match } = await playMatch(startMatch(table), chainFrom(hash(seed)), () => ({ choose }));
  return claims.map(({ side, chance }) => ({ chance, won: side === winningSide(match) }));
}
