// TD(λ) over whole hands. Each seat is the net or a planner by lot, so that the net meets both.

import { randomBelow, randomBits } from '../random';
import { dealUnseen } from './deal';
import { describe } from './features';
import { learn } from './learner';
import { takePlannersTurn } from './planner';
import { POSITION_BYTES, positionAt } from './position';
import { seats, suits } from './rules';
import { playByNet } from './turn';

const LAMBDA: f32 = 0.5;
/** Later turns of a longer hand are not learnt from. */
const MAX_SAMPLES = 512;

export const HAND = positionAt(memory.data(POSITION_BYTES, 16));
const SAMPLES = memory.data(MAX_SAMPLES * POSITION_BYTES, 16);
const SAMPLE_SEATS = memory.data(MAX_SAMPLES);
let samples = 0;

export function dealAtRandom(tiles: i32): void {
  HAND.start(randomBelow(suits), tiles, randomBelow(seats));
  dealUnseen(HAND, -1);
}

function keepSample(seat: i32): void {
  if (samples == MAX_SAMPLES) return;
  positionAt(SAMPLES, samples).copy(HAND);
  store<u8>(SAMPLE_SEATS + samples++, seat);
}

function takeNetsTurn(): void {
  const seat = HAND.turn;
  while (HAND.turn == seat) {
    playByNet(HAND);
    if (HAND.turn == seat && !HAND.canPlay(seat)) keepSample(seat);
  }
  keepSample(seat);
}

function learnFromSeat(seat: i32, rate: f32): void {
  let lambdaReturn = HAND.marginOf(seat);
  for (let index = samples - 1; index >= 0; index--) {
    if (load<u8>(SAMPLE_SEATS + index) != seat) continue;
    describe(positionAt(SAMPLES, index), seat);
    lambdaReturn = LAMBDA * lambdaReturn + (1 - LAMBDA) * learn(lambdaReturn, rate);
  }
}

/** Plays hands under the rules that are set, and learns from each. */
export function practise(hands: i32, tiles: i32, rate: f32): void {
  for (; hands > 0; hands--) {
    const learners = randomBits() | 1;
    dealAtRandom(tiles);
    samples = 0;
    while (!HAND.isOver()) {
      if ((learners >> HAND.turn) & 1) takeNetsTurn();
      else takePlannersTurn(HAND);
    }
    for (let seat = 0; seat < seats; seat++) learnFromSeat(seat, rate);
  }
}
