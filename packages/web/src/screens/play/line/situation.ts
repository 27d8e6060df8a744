import { lineOf, type Projection } from '@boneyard/dealer';
import { lineTableOf, type Line, type Outcome, type Step, type Table } from '@boneyard/engine';
import { turnsOf } from '../../../board/seat-turns.ts';
import { situationOf, type Situation } from '../situation.ts';

export interface LineSituation extends Situation {
  readonly game: Table;
  readonly hand: Situation['hand'] & { readonly outcome?: Outcome };
  readonly steps: readonly Step[];
  readonly line: Line;
}

export function lineSituationOf(projection: Projection): LineSituation {
  const game = lineTableOf(projection);
  const situation = situationOf(projection, (steps) => turnsOf({ game, steps: steps as Step[] }));
  return { ...situation, line: lineOf(projection) } as LineSituation;
}

export interface LineProps {
  readonly situation: LineSituation;
}
