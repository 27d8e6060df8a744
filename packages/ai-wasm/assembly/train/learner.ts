// One step of gradient descent on the trainer's weights. The sums are spelled out so that they
// stay in registers.

import * as N from '../net/shape';
import { BIAS, LAST, LEARNER, ROW, SECOND, SECOND_ROW } from './weights';

const HIDDEN = memory.data(ROW, 16);
const HIDDEN_STEP = memory.data(ROW, 16);
const SECOND_UNITS = memory.data(SECOND_ROW, 16);
const SECOND_STEP = memory.data(SECOND_ROW, 16);
/** The hidden units above zero. The others neither add to the output nor learn. */
const LIT = memory.data(N.WIDE + 1);

/** The later layers learn from every sample, so they take smaller steps than the first. */
const LATER_RATE: f32 = 0.25;

function rowOf(features: usize, index: i32): usize {
  return LEARNER + (load<u16>(features + (index << 1)) as usize) * ROW;
}

function addScaled(at: usize, vector: v128, scale: v128): void {
  v128.store(at, f32x4.add(v128.load(at), f32x4.mul(vector, scale)));
}

function total(lanes: v128): f32 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function forwardFirst(features: usize, active: i32): i32 {
  const zero = f32x4.splat(0);
  for (let block = 0; block < ROW; block += 128) {
    let s0 = zero,
      s1 = zero,
      s2 = zero,
      s3 = zero,
      s4 = zero,
      s5 = zero,
      s6 = zero,
      s7 = zero;
    for (let index = 0; index < active; index++) {
      const row = rowOf(features, index) + block;
      s0 = f32x4.add(s0, v128.load(row, 0));
      s1 = f32x4.add(s1, v128.load(row, 16));
      s2 = f32x4.add(s2, v128.load(row, 32));
      s3 = f32x4.add(s3, v128.load(row, 48));
      s4 = f32x4.add(s4, v128.load(row, 64));
      s5 = f32x4.add(s5, v128.load(row, 80));
      s6 = f32x4.add(s6, v128.load(row, 96));
      s7 = f32x4.add(s7, v128.load(row, 112));
    }
    v128.store(HIDDEN + block, s0, 0);
    v128.store(HIDDEN + block, s1, 16);
    v128.store(HIDDEN + block, s2, 32);
    v128.store(HIDDEN + block, s3, 48);
    v128.store(HIDDEN + block, s4, 64);
    v128.store(HIDDEN + block, s5, 80);
    v128.store(HIDDEN + block, s6, 96);
    v128.store(HIDDEN + block, s7, 112);
  }
  let lit = 0;
  for (let unit = 0; unit < N.WIDE; unit++) {
    store<u8>(LIT + lit, unit);
    store<f32>(HIDDEN_STEP + (unit << 2), 0);
    lit += i32(load<f32>(HIDDEN + (unit << 2)) > 0);
  }
  return lit;
}

function forwardLater(lit: i32): f32 {
  let s0 = v128.load(BIAS, 0);
  let s1 = v128.load(BIAS, 16);
  let s2 = v128.load(BIAS, 32);
  let s3 = v128.load(BIAS, 48);
  let s4 = v128.load(BIAS, 64);
  let s5 = v128.load(BIAS, 80);
  let s6 = v128.load(BIAS, 96);
  let s7 = v128.load(BIAS, 112);
  for (let index = 0; index < lit; index++) {
    const unit = load<u8>(LIT + index) as usize;
    const input = v128.load32_splat(HIDDEN + (unit << 2));
    const row = SECOND + unit * SECOND_ROW;
    s0 = f32x4.add(s0, f32x4.mul(input, v128.load(row, 0)));
    s1 = f32x4.add(s1, f32x4.mul(input, v128.load(row, 16)));
    s2 = f32x4.add(s2, f32x4.mul(input, v128.load(row, 32)));
    s3 = f32x4.add(s3, f32x4.mul(input, v128.load(row, 48)));
    s4 = f32x4.add(s4, f32x4.mul(input, v128.load(row, 64)));
    s5 = f32x4.add(s5, f32x4.mul(input, v128.load(row, 80)));
    s6 = f32x4.add(s6, f32x4.mul(input, v128.load(row, 96)));
    s7 = f32x4.add(s7, f32x4.mul(input, v128.load(row, 112)));
  }
  const zero = f32x4.splat(0);
  v128.store(SECOND_UNITS, f32x4.pmax(s0, zero), 0);
  v128.store(SECOND_UNITS, f32x4.pmax(s1, zero), 16);
  v128.store(SECOND_UNITS, f32x4.pmax(s2, zero), 32);
  v128.store(SECOND_UNITS, f32x4.pmax(s3, zero), 48);
  v128.store(SECOND_UNITS, f32x4.pmax(s4, zero), 64);
  v128.store(SECOND_UNITS, f32x4.pmax(s5, zero), 80);
  v128.store(SECOND_UNITS, f32x4.pmax(s6, zero), 96);
  v128.store(SECOND_UNITS, f32x4.pmax(s7, zero), 112);
  let sum = zero;
  for (let at = 0; at < SECOND_ROW; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(SECOND_UNITS + at), v128.load(LAST + at)));
  }
  return total(sum);
}

/** Steps four weights, and returns their share of the step of the unit that feeds them. */
function stepWeights(at: usize, step: v128, input: v128): v128 {
  const weights = v128.load(at);
  v128.store(at, f32x4.add(weights, f32x4.mul(step, input)));
  return f32x4.mul(weights, step);
}

function backwardLater(lit: i32, step: f32): void {
  const slower = f32x4.splat(LATER_RATE);
  for (let at = 0; at < SECOND_ROW; at += 16) {
    const units = v128.load(SECOND_UNITS + at);
    const steps = stepWeights(LAST + at, f32x4.splat(step), f32x4.mul(units, slower));
    const litSteps = v128.and(steps, f32x4.gt(units, f32x4.splat(0)));
    v128.store(SECOND_STEP + at, litSteps);
    addScaled(BIAS + at, litSteps, slower);
  }
  const s0 = v128.load(SECOND_STEP, 0);
  const s1 = v128.load(SECOND_STEP, 16);
  const s2 = v128.load(SECOND_STEP, 32);
  const s3 = v128.load(SECOND_STEP, 48);
  const s4 = v128.load(SECOND_STEP, 64);
  const s5 = v128.load(SECOND_STEP, 80);
  const s6 = v128.load(SECOND_STEP, 96);
  const s7 = v128.load(SECOND_STEP, 112);
  for (let index = 0; index < lit; index++) {
    const unit = load<u8>(LIT + index) as usize;
    const input = f32x4.mul(v128.load32_splat(HIDDEN + (unit << 2)), slower);
    const row = SECOND + unit * SECOND_ROW;
    let sum = stepWeights(row, s0, input);
    sum = f32x4.add(sum, stepWeights(row + 16, s1, input));
    sum = f32x4.add(sum, stepWeights(row + 32, s2, input));
    sum = f32x4.add(sum, stepWeights(row + 48, s3, input));
    sum = f32x4.add(sum, stepWeights(row + 64, s4, input));
    sum = f32x4.add(sum, stepWeights(row + 80, s5, input));
    sum = f32x4.add(sum, stepWeights(row + 96, s6, input));
    sum = f32x4.add(sum, stepWeights(row + 112, s7, input));
    store<f32>(HIDDEN_STEP + (unit << 2), total(sum));
  }
}

function backwardFirst(features: usize, active: i32): void {
  for (let block = 0; block < ROW; block += 128) {
    const s0 = v128.load(HIDDEN_STEP + block, 0);
    const s1 = v128.load(HIDDEN_STEP + block, 16);
    const s2 = v128.load(HIDDEN_STEP + block, 32);
    const s3 = v128.load(HIDDEN_STEP + block, 48);
    const s4 = v128.load(HIDDEN_STEP + block, 64);
    const s5 = v128.load(HIDDEN_STEP + block, 80);
    const s6 = v128.load(HIDDEN_STEP + block, 96);
    const s7 = v128.load(HIDDEN_STEP + block, 112);
    for (let index = 0; index < active; index++) {
      const row = rowOf(features, index) + block;
      v128.store(row, f32x4.add(s0, v128.load(row, 0)), 0);
      v128.store(row, f32x4.add(s1, v128.load(row, 16)), 16);
      v128.store(row, f32x4.add(s2, v128.load(row, 32)), 32);
      v128.store(row, f32x4.add(s3, v128.load(row, 48)), 48);
      v128.store(row, f32x4.add(s4, v128.load(row, 64)), 64);
      v128.store(row, f32x4.add(s5, v128.load(row, 80)), 80);
      v128.store(row, f32x4.add(s6, v128.load(row, 96)), 96);
      v128.store(row, f32x4.add(s7, v128.load(row, 112)), 112);
    }
  }
}

/** Moves the net towards a value, in the steps of `equity/stake.ts`. */
export function learn(features: usize, active: i32, target: f32, rate: f32): void {
  const lit = forwardFirst(features, active);
  const error = target / N.OUTPUT_STEPS - forwardLater(lit);
  backwardLater(lit, rate * error);
  backwardFirst(features, active);
}
