// Two layers of leaky rectifiers in f32, which WebAssembly defines exactly. The output is the margin
// that the seat can expect from the hand.

import { ACTIVE, activeCount, describe, FEATURES, VALUES } from './features';
import { Position } from './position';
import { seats } from './rules';

export const WIDE = 64;
export const NARROW = 16;
export const LEAK: f32 = 0.0625;
/** The points that an output of 1 stands for. */
export const POINTS: f32 = 40;

// Offsets in bytes. The first layer, at 0, needs no bias, as some features are always on.
export const SECOND = FEATURES * WIDE * 4;
export const SECOND_BIAS = SECOND + WIDE * NARROW * 4;
export const OUTPUT = SECOND_BIAS + NARROW * 4;
export const NET_BYTES = OUTPUT + NARROW * 4;

/** One net for two seats, then one for more. */
export const NETS = memory.data(2 * NET_BYTES, 16);
export const NETS_WEIGHTS = (2 * NET_BYTES) / 4;
export const WIDE_UNITS = memory.data(WIDE * 4, 16);
export const NARROW_UNITS = memory.data(NARROW * 4, 16);

export function netInUse(): usize {
  return NETS + i32(seats > 2) * NET_BYTES;
}

export function addScaled(sum: v128, address: usize, factor: v128): v128 {
  return f32x4.add(sum, f32x4.mul(v128.load(address), factor));
}

function storeRectified(address: usize, sum: v128): void {
  v128.store(address, f32x4.pmax(sum, f32x4.mul(sum, f32x4.splat(LEAK))));
}

/** Sixteen units at a time, whose sums stay in registers. */
function runFirstLayer(net: usize): void {
  for (let offset = 0; offset < WIDE * 4; offset += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let index = 0; index < activeCount; index++) {
      const feature: i32 = load<u16>(ACTIVE + index * 2);
      const value = v128.load32_splat(VALUES + feature * 4);
      const row = net + feature * WIDE * 4 + offset;
      a = addScaled(a, row, value);
      b = addScaled(b, row + 16, value);
      c = addScaled(c, row + 32, value);
      d = addScaled(d, row + 48, value);
    }
    storeRectified(WIDE_UNITS + offset, a);
    storeRectified(WIDE_UNITS + offset + 16, b);
    storeRectified(WIDE_UNITS + offset + 32, c);
    storeRectified(WIDE_UNITS + offset + 48, d);
  }
}

function runSecondLayer(net: usize): void {
  let a = v128.load(net + SECOND_BIAS);
  let b = v128.load(net + SECOND_BIAS + 16);
  let c = v128.load(net + SECOND_BIAS + 32);
  let d = v128.load(net + SECOND_BIAS + 48);
  for (let unit = 0; unit < WIDE; unit++) {
    const value = v128.load32_splat(WIDE_UNITS + unit * 4);
    const row = net + SECOND + unit * NARROW * 4;
    a = addScaled(a, row, value);
    b = addScaled(b, row + 16, value);
    c = addScaled(c, row + 32, value);
    d = addScaled(d, row + 48, value);
  }
  storeRectified(NARROW_UNITS, a);
  storeRectified(NARROW_UNITS + 16, b);
  storeRectified(NARROW_UNITS + 32, c);
  storeRectified(NARROW_UNITS + 48, d);
}

/** The dot product of two rows as long as the narrow layer. */
export function dotNarrow(left: usize, right: usize): f32 {
  let sum = f32x4.splat(0);
  for (let offset = 0; offset < NARROW * 4; offset += 16) {
    sum = addScaled(sum, left + offset, v128.load(right + offset));
  }
  return (
    f32x4.extract_lane(sum, 0) +
    f32x4.extract_lane(sum, 1) +
    (f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3))
  );
}

/** The margin, in points, for the features that are set. */
export function runNet(): f32 {
  const net = netInUse();
  runFirstLayer(net);
  runSecondLayer(net);
  return POINTS * dotNarrow(net + OUTPUT, NARROW_UNITS);
}

export function evaluate(position: Position, seat: i32): f32 {
  describe(position, seat);
  return runNet();
}
