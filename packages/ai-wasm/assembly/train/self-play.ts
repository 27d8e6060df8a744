// TD(λ) on the positions just after each seat's plays.

import { listPlays, moveAt } from '../moves';
import { ACTIVE, gatherFeatures } from '../net/features';
import { MAX_ACTIVE } from '../net/shape';
import { netAt, selectNet } from '../net/value';
import { shuffleOrder } from '../order';
import { PLAYS, valueAt, valuePlays } from '../policy';
import { NOBODY, Position, POSITION_BYTES } from '../position';
import { randomBelow, randomUnit } from '../random';
import { sideOf, Table } from '../table';
import { TILE_COUNT } from '../tiles';
import { learn, quantise } from './learner';

const LAMBDA: f32 = 0.6;
/** How often a seat tries a random play, so that the net also learns what bad plays are worth. */
const EXPLORATION = 0.04;
const MAX_SAMPLES = 1 << 15;

@unmanaged
class Sample {
  seat: i32;
  active: i32;
  explored: bool;
  /** The side's lead just after the play. */
  lead: f32;
  /** The final lead that the best play promised. */
  promised: f32;
  target: f32;

  @inline get features(): usize {
    return changetype<usize>(this) + 32;
  }
}

const SAMPLE_BYTES = 32 + MAX_ACTIVE * 2;
const SAMPLES = memory.data(MAX_SAMPLES * SAMPLE_BYTES, 16);
const QUEUE = memory.data(MAX_SAMPLES * 4, 4);
const position = changetype<Position>(memory.data(POSITION_BYTES, 8));
let sampleCount = 0;

function sampleAt(index: i32): Sample {
  return changetype<Sample>(SAMPLES + index * SAMPLE_BYTES);
}

/** A fresh hand, opened as often by a winner as it is in a match. */
export function dealAtRandom(hand: Position): void {
  shuffleOrder();
  hand.clearScores();
  hand.deal(Table.winnerOpens && randomUnit() < 0.85 ? randomBelow(Table.seats) : NOBODY);
}

function playAndNote(sample: Sample): void {
  const seat = position.turn;
  const count = listPlays(position, PLAYS);
  const best = valuePlays(position, count);
  const chosen = randomUnit() < EXPLORATION ? randomBelow(count) : best;
  position.play(moveAt(PLAYS, chosen));
  sample.seat = seat;
  sample.explored = chosen != best;
  sample.promised = valueAt(best);
  sample.lead = position.lead(sideOf(seat));
  sample.active = position.isOver ? 0 : gatherFeatures(position, seat);
  memory.copy(sample.features, ACTIVE, sample.active * 2);
}

function setTargets(first: i32, seat: i32): void {
  let outcome = position.lead(sideOf(seat));
  for (let index = sampleCount - 1; index >= first; index--) {
    const sample = sampleAt(index);
    if (sample.seat != seat) continue;
    sample.target = outcome - sample.lead;
    outcome = sample.explored ? sample.promised : LAMBDA * outcome + (1 - LAMBDA) * sample.promised;
  }
}

/** Plays hands with the net in slot 0, keeping their positions for `study`. */
export function practise(hands: i32): void {
  selectNet(0);
  for (; hands > 0 && sampleCount + TILE_COUNT <= MAX_SAMPLES; hands--) {
    const first = sampleCount;
    for (dealAtRandom(position); !position.isOver; position.skipToPlay()) {
      playAndNote(sampleAt(sampleCount++));
    }
    for (let seat = 0; seat < Table.seats; seat++) setTargets(first, seat);
  }
}

/** Learns from the kept positions in random order, and returns the mean squared error. */
export function study(rate: f32): f64 {
  for (let index = 0; index < sampleCount; index++) {
    const other = randomBelow(index + 1);
    store<i32>(index << 2, load<i32>(other << 2, QUEUE), QUEUE);
    store<i32>(other << 2, index, QUEUE);
  }
  let squares = 0.0;
  for (let index = 0; index < sampleCount; index++) {
    const sample = sampleAt(load<i32>(index << 2, QUEUE));
    if (sample.active == 0) continue;
    const error = learn(sample.features, sample.active, sample.target, rate);
    squares += error * error;
  }
  quantise(netAt(0));
  const meanSquare = squares / max(sampleCount, 1);
  sampleCount = 0;
  return meanSquare;
}
