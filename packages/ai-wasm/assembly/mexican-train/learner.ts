// Stochastic gradient descent on the net's squared error.

import { randomUnit } from '../random';
import { ACTIVE, activeCount, VALUES } from './features';
import {
  addScaled,
  dotNarrow,
  LEAK,
  NARROW,
  NARROW_UNITS,
  NET_BYTES,
  netInUse,
  OUTPUT,
  POINTS,
  runNet,
  SECOND,
  SECOND_BIAS,
  WIDE,
  WIDE_UNITS,
} from './net';

const WIDE_STEPS = memory.data(WIDE * 4, 16);
const NARROW_STEPS = memory.data(NARROW * 4, 16);

export function resetNet(): void {
  for (let offset = 0; offset < NET_BYTES; offset += 4) {
    store<f32>(netInUse() + offset, f32(randomUnit() - 0.5) * (offset < SECOND ? 0.2 : 0.5));
  }
}

function addRow(weights: usize, row: usize, length: i32, factor: f32): void {
  const factors = f32x4.splat(factor);
  for (let offset = 0; offset < length * 4; offset += 16) {
    v128.store(weights + offset, addScaled(v128.load(weights + offset), row + offset, factors));
  }
}

function slopeAt(unit: f32): f32 {
  return select<f32>(1, LEAK, unit > 0);
}

/** Moves the net's value of the features that are set towards `target`, and gives what it was. */
export function learn(target: f32, rate: f32): f32 {
  const net = netInUse();
  const before = runNet();
  const step = (rate * (target - before)) / POINTS;
  for (let offset = 0; offset < NARROW * 4; offset += 4) {
    const slope = slopeAt(load<f32>(NARROW_UNITS + offset));
    store<f32>(NARROW_STEPS + offset, step * slope * load<f32>(net + OUTPUT + offset));
  }
  addRow(net + OUTPUT, NARROW_UNITS, NARROW, step);
  addRow(net + SECOND_BIAS, NARROW_STEPS, NARROW, 1);
  for (let unit = 0; unit < WIDE; unit++) {
    const row = net + SECOND + unit * NARROW * 4;
    const value = load<f32>(WIDE_UNITS + unit * 4);
    store<f32>(WIDE_STEPS + unit * 4, slopeAt(value) * dotNarrow(row, NARROW_STEPS));
    addRow(row, NARROW_STEPS, NARROW, value);
  }
  for (let index = 0; index < activeCount; index++) {
    const feature: i32 = load<u16>(ACTIVE + index * 2);
    addRow(net + feature * WIDE * 4, WIDE_STEPS, WIDE, load<f32>(VALUES + feature * 4));
  }
  return before;
}
