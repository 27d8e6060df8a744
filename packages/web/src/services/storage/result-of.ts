import { winnersOf, type Projection } from '@boneyard/dealer';
import { sideOf, tableOf } from '@boneyard/engine';
import { opposingLevelOf } from '../opposing-level.ts';
import type { Result } from './result.ts';

function outcomeOf(projection: Projection): Result['outcome'] {
  const { result, seat } = projection;
  if (!result || result.kind === 'undecided') return 'undecided';
  if (seat === undefined) return result.kind;
  const side = sideOf(tableOf(projection), seat);
  if (result.kind === 'givenUp' && result.side === side) return 'givenUp';
  return winnersOf(result, projection.hand.scores).includes(side) ? 'won' : 'lost';
}

/** The result of a match that is over, for the seat that it is projected for. */
export function resultOf(projection: Projection, time: number): Result {
  const { id, mode, table, house = {}, seat, assisted, hand } = projection;
  if (mode.kind === 'lesson') throw new Error('a lesson has no result');
  const isAmongPeople = mode.kind === 'device' || mode.kind === 'room';
  return {
    id,
    time,
    mode: mode.kind,
    table,
    house,
    ...(!isAmongPeople && { level: opposingLevelOf(projection) }),
    ...(seat !== undefined && { seat }),
    outcome: outcomeOf(projection),
    scores: [...hand.scores],
    assisted,
    ...(mode.kind === 'daily' && { daily: mode.date, ...(mode.replay && { replay: true }) }),
  };
}
