// The positions that self-play has kept, each with what the net should have said of it.

import { stakeOf } from '../equity/stake';
import { ACTIVE } from '../net/features/active';
import { gatherFeatures } from '../net/features/all';
import { MAX_ACTIVE } from '../net/shape';
import { netAt } from '../net/value';
import { Position } from '../position';
import { randomBelow } from '../random';
import { sideOf } from '../rules';
import { learn } from './learner';
import { quantise } from './weights';

/** Where little is at stake, a freak hand is worth a great many steps, and would upset the net. */
const MOST_STEPS = 160.0;

/** A position just after a play. */
@unmanaged
export class Sample {
  /** Its stake. */
  base: f64;
  step: f64;
  /** The utility that the net gave it. */
  expected: f64;
  lambdaReturn: f64;
  /** How many features it has: 0 when there is nothing to learn. */
  active: i32;

  @inline get features(): usize {
    return changetype<usize>(this) + offsetof<Sample>();
  }

  note(position: Position, seat: i32, expected: f64): void {
    this.active = 0;
    if (position.isOver) return;
    const stake = stakeOf(position.scores, sideOf(seat));
    this.base = stake.base;
    this.step = stake.step;
    this.expected = expected;
    this.active = gatherFeatures(position, seat);
    memory.copy(this.features, ACTIVE, this.active * 2);
  }

  @inline get error(): f64 {
    return this.active > 0 ? this.lambdaReturn - this.expected : 0;
  }

  /** Moves the net towards the λ-return, less a baseline. */
  teach(baseline: f64, rate: f32): void {
    if (this.active == 0) return;
    const steps = (this.lambdaReturn - baseline - this.base) / this.step;
    learn(this.features, this.active, min(max(steps, -MOST_STEPS), MOST_STEPS) as f32, rate);
  }
}

/** A seat's turn: the play that it made, and another that was tried on the same deal. */
@unmanaged
export class Turn {
  /** The utility that the best play promised. */
  promised: f64;
  seat: i32;
  explored: i32;

  @inline get made(): Sample {
    return changetype<Sample>(changetype<usize>(this) + offsetof<Turn>());
  }

  @inline get tried(): Sample {
    return changetype<Sample>(changetype<usize>(this.made) + SAMPLE_BYTES);
  }
}

/**
 * Both plays of a turn share a deal, so their mean error is mostly its luck. This share of that mean
 * is subtracted as a baseline. The rest teaches what a position is worth.
 */
const BASELINE_SHARE = 0.85;

export const MAX_TURNS = 1 << 15;
const SAMPLE_BYTES = ((offsetof<Sample>() + MAX_ACTIVE * 2 + 7) & ~7) as i32;
const TURN_BYTES = (offsetof<Turn>() as i32) + 2 * SAMPLE_BYTES;
const TURNS = memory.data(MAX_TURNS * TURN_BYTES, 16);
const QUEUE = memory.data(MAX_TURNS * 4, 4);
export let turnCount = 0;

export function turnAt(index: i32): Turn {
  return changetype<Turn>(TURNS + index * TURN_BYTES);
}

export function addTurn(): Turn {
  return turnAt(turnCount++);
}

/** Learns from the kept turns in random order, and puts the new net in slot 0. */
export function study(rate: f32): void {
  for (let index = 0; index < turnCount; index++) {
    const other = randomBelow(index + 1);
    store<i32>(index << 2, load<i32>(other << 2, QUEUE), QUEUE);
    store<i32>(other << 2, index, QUEUE);
  }
  for (let index = 0; index < turnCount; index++) {
    const turn = turnAt(load<i32>(index << 2, QUEUE));
    // A forced play has no trial, whose error then counts as 0. A play that ended the hand has no error.
    const meanError = turn.made.active > 0 ? (turn.made.error + turn.tried.error) / 2 : 0;
    turn.made.teach(BASELINE_SHARE * meanError, rate);
    turn.tried.teach(BASELINE_SHARE * meanError, rate);
  }
  quantise(netAt(0));
  turnCount = 0;
}
