// TD(λ) on the positions just after each seat's plays. A hand's result is the utility of the
// standing that it leaves, so the net learns the chance of winning the match.

import { stakeOf } from '../equity/stake';
import { finalUtility } from '../equity/utility';
import { listPlays, moveAt } from '../plays';
import { PLAYS, valueAt, valuePlays } from '../policy';
import { Position, POSITION_BYTES } from '../position';
import { randomBelow, randomUnit } from '../random';
import { rules, sideOf } from '../rules';
import { TILE_COUNT } from '../tiles';
import { dealFirstHand, dealNextHand } from './match';
import { addTurn, MAX_TURNS, Turn, turnAt, turnCount } from './samples';

/** How often a seat makes a random play, so that the net also meets the positions after bad ones. */
const EXPLORATION_RATE = 0.04;
/** The softmax temperature, in steps, at which a second play is picked to be tried. */
const TRIAL_TEMPERATURE = 2.0;
/** How many of the seat's later turns a trial is played for. */
const TRIAL_TURNS = 3;

const position = changetype<Position>(memory.data(POSITION_BYTES, 8));
const trial = changetype<Position>(memory.data(POSITION_BYTES, 8));

/** One of the valued plays other than `chosen`, and most often a good one. */
function pickOther(count: i32, chosen: i32): i32 {
  const temperature = TRIAL_TEMPERATURE * stakeOf(position.scores, sideOf(position.turn)).step;
  let other = 0;
  let bestMerit = -Infinity;
  for (let index = 0; index < count; index++) {
    // The greatest value after Gumbel noise is a draw from the softmax.
    const merit = valueAt(index) - temperature * Math.log(-Math.log(1 - randomUnit()));
    if (index == chosen || merit <= bestMerit) continue;
    other = index;
    bestMerit = merit;
  }
  return other;
}

/** Plays the trial on, and returns the seat's λ-return. */
function playTrial(seat: i32, lambda: f64): f64 {
  let blend = 0.0;
  let share = 1.0;
  let turnsLeft = TRIAL_TURNS;
  for (trial.skipToPlay(); !trial.isOver; trial.skipToPlay()) {
    const count = listPlays(trial, PLAYS);
    const isOwn = trial.turn == seat;
    const best = count > 1 || isOwn ? valuePlays(trial, count) : 0;
    if (isOwn) {
      if (--turnsLeft == 0) return blend + share * valueAt(best);
      blend += share * (1 - lambda) * valueAt(best);
      share *= lambda;
    }
    trial.play(moveAt(PLAYS, best));
  }
  return blend + share * finalUtility(trial, sideOf(seat));
}

function takeTurn(turn: Turn, lambda: f64): void {
  const seat = position.turn;
  const count = listPlays(position, PLAYS);
  const best = valuePlays(position, count);
  const chosen = randomUnit() < EXPLORATION_RATE ? randomBelow(count) : best;
  turn.seat = seat;
  turn.explored = i32(chosen != best);
  turn.promised = valueAt(best);
  turn.tried.active = 0;
  if (count > 1) {
    const other = pickOther(count, chosen);
    trial.copyFrom(position);
    trial.play(moveAt(PLAYS, other));
    turn.tried.note(trial, seat, valueAt(other));
  }
  position.play(moveAt(PLAYS, chosen));
  turn.made.note(position, seat, valueAt(chosen));
  if (turn.tried.active > 0) turn.tried.lambdaReturn = playTrial(seat, lambda);
}

function setReturns(first: i32, seat: i32, lambda: f64): void {
  let lambdaReturn = finalUtility(position, sideOf(seat));
  for (let index = turnCount - 1; index >= first; index--) {
    const turn = turnAt(index);
    if (turn.seat != seat) continue;
    turn.made.lambdaReturn = lambdaReturn;
    const kept = turn.explored ? 0 : lambda;
    lambdaReturn = kept * lambdaReturn + (1 - kept) * turn.promised;
  }
}

/** Plays hands with the selected net, keeping their turns for `study`. */
export function practise(hands: i32, lambda: f64): void {
  dealFirstHand(position);
  for (; hands > 0 && turnCount + TILE_COUNT <= MAX_TURNS; hands--) {
    const first = turnCount;
    for (; !position.isOver; position.skipToPlay()) takeTurn(addTurn(), lambda);
    for (let seat = 0; seat < rules.seats; seat++) setReturns(first, seat, lambda);
    dealNextHand(position);
  }
}
