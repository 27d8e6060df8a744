// TD(λ) on the positions just after each seat's plays. A hand's result is the utility of the
// standing that it leaves, so the net learns the chance of winning the match.

import { stakeOf } from '../equity/stake';
import { finalUtility } from '../equity/utility';
import { ACTIVE } from '../net/features/active';
import { gatherFeatures } from '../net/features/all';
import { MAX_ACTIVE } from '../net/shape';
import { netAt } from '../net/value';
import { listPlays, moveAt } from '../plays';
import { PLAYS, valueAt, valuePlays } from '../policy';
import { Position, POSITION_BYTES } from '../position';
import { randomBelow, randomUnit } from '../random';
import { rules, sideOf } from '../rules';
import { TILE_COUNT } from '../tiles';
import { learn } from './learner';
import { dealFirstHand, dealNextHand } from './match';
import { quantise } from './weights';

/** How often a seat tries a random play, so that the net also learns what bad plays are worth. */
const EXPLORATION_RATE = 0.04;
/** Where little is at stake, a freak hand is worth a great many steps, and would upset the net. */
const MOST_STEPS = 160.0;
const MAX_SAMPLES = 1 << 15;

@unmanaged
class Sample {
  /** The stake just after the play. */
  base: f64;
  step: f64;
  /** The utility that the best play promised. */
  promised: f64;
  /** What the net should have said, in steps. */
  target: f32;
  seat: i32;
  active: i32;
  explored: bool;

  @inline get features(): usize {
    return changetype<usize>(this) + HEADER_BYTES;
  }
}

const HEADER_BYTES = 48;
const SAMPLE_BYTES = HEADER_BYTES + MAX_ACTIVE * 2;
const SAMPLES = memory.data(MAX_SAMPLES * SAMPLE_BYTES, 16);
const QUEUE = memory.data(MAX_SAMPLES * 4, 4);
const position = changetype<Position>(memory.data(POSITION_BYTES, 8));
let sampleCount = 0;

function sampleAt(index: i32): Sample {
  return changetype<Sample>(SAMPLES + index * SAMPLE_BYTES);
}

function playAndNote(sample: Sample): void {
  const seat = position.turn;
  const count = listPlays(position, PLAYS);
  const best = valuePlays(position, count);
  const chosen = randomUnit() < EXPLORATION_RATE ? randomBelow(count) : best;
  position.play(moveAt(PLAYS, chosen));
  sample.seat = seat;
  sample.explored = chosen != best;
  sample.promised = valueAt(best);
  sample.active = 0;
  if (position.isOver) return;
  const stake = stakeOf(position.scores, sideOf(seat));
  sample.base = stake.base;
  sample.step = stake.step;
  sample.active = gatherFeatures(position, seat);
  memory.copy(sample.features, ACTIVE, sample.active * 2);
}

function setTargets(first: i32, seat: i32, lambda: f64): void {
  let lambdaReturn = finalUtility(position, sideOf(seat));
  for (let index = sampleCount - 1; index >= first; index--) {
    const sample = sampleAt(index);
    if (sample.seat != seat) continue;
    const steps = (lambdaReturn - sample.base) / sample.step;
    sample.target = min(max(steps, -MOST_STEPS), MOST_STEPS) as f32;
    const kept = sample.explored ? 0 : lambda;
    lambdaReturn = kept * lambdaReturn + (1 - kept) * sample.promised;
  }
}

/** Plays hands with the selected net, keeping their positions for `study`. */
export function practise(hands: i32, lambda: f64): void {
  dealFirstHand(position);
  for (; hands > 0 && sampleCount + TILE_COUNT <= MAX_SAMPLES; hands--) {
    const first = sampleCount;
    for (; !position.isOver; position.skipToPlay()) playAndNote(sampleAt(sampleCount++));
    for (let seat = 0; seat < rules.seats; seat++) setTargets(first, seat, lambda);
    dealNextHand(position);
  }
}

/** Learns from the kept positions in random order, and puts the new net in slot 0. */
export function study(rate: f32): void {
  for (let index = 0; index < sampleCount; index++) {
    const other = randomBelow(index + 1);
    store<i32>(index << 2, load<i32>(other << 2, QUEUE), QUEUE);
    store<i32>(other << 2, index, QUEUE);
  }
  for (let index = 0; index < sampleCount; index++) {
    const sample = sampleAt(load<i32>(index << 2, QUEUE));
    if (sample.active > 0) learn(sample.features, sample.active, sample.target, rate);
  }
  quantise(netAt(0));
  sampleCount = 0;
}
