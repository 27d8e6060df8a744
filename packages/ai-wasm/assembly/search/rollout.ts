import { matchChance } from '../equity';
import { listPlays, moveAt } from '../moves';
import { PLAYS, valueAt, valuePlays } from '../policy';
import { Position, POSITION_BYTES } from '../position';
import { sideOf } from '../table';
import { LAMBDA } from './tuning';

export const ROLLOUT_BYTES = 12;

/** How one play turned out in one sampled deal. */
@unmanaged
export class Rollout {
  /** The side's lead in the match when the hand was over. */
  lead: f32;
  /** The same, blended with what the net expected on the way, which takes out much of the luck. */
  calmLead: f32;
  chance: f32;
}

const position = changetype<Position>(memory.data(POSITION_BYTES, 8));

/** Makes the play, then has the net play every seat, each from its own view, to the end. */
export function rollOut(start: Position, move: i32, result: Rollout): void {
  const seat = start.turn;
  let blend: f32 = 0;
  let share: f32 = 1;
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
  result.lead = position.lead(sideOf(seat));
  result.calmLead = blend + share * result.lead;
  result.chance = matchChance(position, position.nextLeader(), sideOf(seat)) as f32;
}
