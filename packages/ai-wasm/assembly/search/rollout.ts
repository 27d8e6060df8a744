import { finalUtility } from '../equity/utility';
import { listPlays, moveAt } from '../plays';
import { PLAYS, valueAt, valuePlays } from '../policy';
import { Position, POSITION_BYTES, SCATTER } from '../position';
import { randomBits } from '../random';
import { rules, sideOf } from '../rules';
import { hasWon, leadOf } from '../scores';
import { favouriteOf, Habit } from '../styles/habits';
import { sampleStyle } from '../styles/posterior';
import { habitFor } from '../styles/styles';
import { sizeOf } from '../tiles';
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
  /** How many choices the seats made on the way, and a hash of all their moves. */
  choices: u8;
  line: u16;
}

export const ROLLOUT_BYTES = 16;

const position = changetype<Position>(memory.data(POSITION_BYTES, 8));

const STYLE_OF = memory.data(4);
let salt: u64 = 0;

/** Draws each seat's style for the deal that has just been weighed. Every play meets the same. */
export function castStyles(): void {
  for (let seat = 0; seat < rules.seats; seat++) store<u8>(seat, sampleStyle(seat), STYLE_OF);
  salt = (randomBits() as u64) << 8;
}

/** It goes by the size of the seat's hand, so that its lapses come alike after every play. */
function habitOfMover(): Habit {
  const seat = position.turn;
  const mixed = (salt + ((sizeOf(position.hand(seat)) << 2) | seat)) * SCATTER;
  const bits = ((mixed ^ (mixed >> 32)) * SCATTER) >> 40;
  return habitFor(load<u8>(seat, STYLE_OF), (bits as f64) / 16777216.0);
}

/** Makes the play, then goes on with the net, and the others in their styles, each on its own view. */
export function rollOut(start: Position, move: i32, result: Rollout): void {
  const seat = start.turn;
  let blend = 0.0;
  let share = 1.0;
  let choices = 0;
  position.copyFrom(start);
  position.play(move);
  for (position.skipToPlay(); !position.isOver; position.skipToPlay()) {
    const count = listPlays(position, PLAYS);
    let best = 0;
    if (count > 1 && position.turn == seat) {
      best = valuePlays(position, count);
      blend += share * (1 - LAMBDA) * valueAt(best);
      share *= LAMBDA;
    } else if (count > 1) {
      const habit = habitOfMover();
      best =
        habit == Habit.Strong ? valuePlays(position, count) : favouriteOf(habit, position, count);
    }
    choices += i32(count > 1);
    position.play(moveAt(PLAYS, best));
  }
  const utility = finalUtility(position, sideOf(seat));
  result.lead = leadOf(position.scores, sideOf(seat)) as f32;
  result.utility = utility as f32;
  result.lambdaReturn = (blend + share * utility) as f32;
  result.wonMatch = hasWon(position.scores, sideOf(seat));
  result.choices = choices as u8;
  result.line = (position.history >> 48) as u16;
}
