import { finalUtility } from '../equity/utility';
import { listPlays, moveAt } from '../plays';
import { PLAYS, valueAt, valuePlays } from '../policy';
import { Position, POSITION_BYTES } from '../position';
import { sideOf } from '../rules';
import { hasWon, leadOf } from '../scores';
import { LAMBDA } from './tuning';

/** How one play turned out in one sampled deal. */
@unmanaged
export class Rollout {
  /** The side's lead in the match and its utility, when the hand was over. */
  lead: f32;
  utility: f32;
  /** The utility blended with what the net expected on the way, which takes out some of the luck. */
  lambdaReturn: f32;
  wonMatch: bool;
}

export const ROLLOUT_BYTES = 16;

const position = changetype<Position>(memory.data(POSITION_BYTES, 8));

/** Makes the play, then has the net play every seat, each from its own view, to the end. */
export function rollOut(start: Position, move: i32, result: Rollout): void {
  const seat = start.turn;
  let blend = 0.0;
  let share = 1.0;
  position.copyFrom(start);
  position.play(move);
  for (position.skipToPlay(); !position.isOver; position.skipToPlay()) {
    const count = listPlays(position, PLAYS);
    const best = count > 1 ? valuePlays(position, count) : 0;
    if (count > 1 && position.turn == seat) {
      blend += share * (1 - LAMBDA) * valueAt(best);
      share *= LAMBDA;
    }
    position.play(moveAt(PLAYS, best));
  }
  const utility = finalUtility(position, sideOf(seat));
  result.lead = leadOf(position.scores, sideOf(seat)) as f32;
  result.utility = utility as f32;
  result.lambdaReturn = (blend + share * utility) as f32;
  result.wonMatch = hasWon(position.scores, sideOf(seat));
}
