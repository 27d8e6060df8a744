// The trainer's copy of the net, in floats, and its conversion to and from the net that plays.

import * as N from '../net/shape';
import { randomUnit } from '../random';

export const ROW = N.WIDE * 4;
export const SECOND_ROW = N.NARROW * 4;
export const LEARNER_BYTES = N.FEATURES * ROW + (N.WIDE + 2) * SECOND_ROW;
export const LEARNER = memory.data(LEARNER_BYTES, 64);
export const SECOND = LEARNER + N.FEATURES * ROW;
export const BIAS = SECOND + N.WIDE * SECOND_ROW;
export const LAST = BIAS + SECOND_ROW;

const FIRST_SCALE = N.ACTIVATION_SCALE as f32;
const LATER_SCALE = (1 << N.WEIGHT_BITS) as f32;

function scatter(from: usize, to: usize, spread: f64): void {
  for (let at = from; at < to; at += 4) store<f32>(at, ((2 * randomUnit() - 1) * spread) as f32);
}

/** Only features that every game has start at random. One that is never on keeps no weights. */
export function resetLearner(): void {
  memory.fill(LEARNER, 0, LEARNER_BYTES);
  scatter(LEARNER + N.OWN_TILE * ROW, LEARNER + N.BONEYARD * ROW, 0.05);
  scatter(SECOND, BIAS, 0.2);
  scatter(LAST, LAST + SECOND_ROW, 0.3);
}

function secondWeightIn(net: usize, input: i32, unit: i32): usize {
  return net + N.SECOND_LAYER + ((input >> 1) * N.NARROW + unit) * 4 + (input & 1) * 2;
}

function scaled(at: usize, scale: f32): i32 {
  return nearest(load<f32>(at) * scale) as i32;
}

function scaledFour(at: usize): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(at), f32x4.splat(FIRST_SCALE))));
}

/** Writes the integer net that plays. */
export function quantise(net: usize): void {
  for (let at = 0; at < N.FEATURES * ROW; at += 32) {
    const eight = i16x8.narrow_i32x4_s(scaledFour(LEARNER + at), scaledFour(LEARNER + at + 16));
    v128.store(net + (at >> 1), eight);
  }
  for (let unit = 0; unit < N.NARROW; unit++) {
    for (let input = 0; input < N.WIDE; input++) {
      const weight = scaled(SECOND + input * SECOND_ROW + unit * 4, LATER_SCALE);
      store<i16>(secondWeightIn(net, input, unit), weight);
    }
    store<i32>(net + N.SECOND_BIAS + unit * 4, scaled(BIAS + unit * 4, LATER_SCALE * FIRST_SCALE));
    store<i32>(net + N.LAST_LAYER + unit * 4, scaled(LAST + unit * 4, LATER_SCALE));
  }
}

/** Takes up an integer net, to train it further. */
export function dequantise(net: usize): void {
  for (let index = 0; index < N.FEATURES * N.WIDE; index++) {
    store<f32>(LEARNER + index * 4, (load<i16>(net + index * 2) as f32) / FIRST_SCALE);
  }
  for (let unit = 0; unit < N.NARROW; unit++) {
    for (let input = 0; input < N.WIDE; input++) {
      const weight = load<i16>(secondWeightIn(net, input, unit)) as f32;
      store<f32>(SECOND + input * SECOND_ROW + unit * 4, weight / LATER_SCALE);
    }
    const bias = load<i32>(net + N.SECOND_BIAS + unit * 4) as f32;
    store<f32>(BIAS + unit * 4, bias / (LATER_SCALE * FIRST_SCALE));
    store<f32>(LAST + unit * 4, (load<i32>(net + N.LAST_LAYER + unit * 4) as f32) / LATER_SCALE);
  }
}
