// The net's arithmetic, all in integers. The SIMD and plain versions give the same sums.

import { ACTIVE } from './features/active';
import { LAST_LAYER, NARROW, SECOND_BIAS, SECOND_LAYER, WEIGHT_BITS, WIDE } from './shape';

const HIDDEN = memory.data(WIDE * 2, 16);

function rowOf(net: usize, index: i32): usize {
  return net + (load<u16>(index << 1, ACTIVE) as usize) * (WIDE * 2);
}

// The sums are spelled out so that they stay in registers.
function firstLayerSimd(net: usize, active: i32): void {
  const zero = i16x8.splat(0);
  for (let block = 0; block < WIDE * 2; block += 128) {
    let s0 = zero,
      s1 = zero,
      s2 = zero,
      s3 = zero,
      s4 = zero,
      s5 = zero,
      s6 = zero,
      s7 = zero;
    for (let index = 0; index < active; index++) {
      const row = rowOf(net + block, index);
      s0 = i16x8.add(s0, v128.load(row, 0));
      s1 = i16x8.add(s1, v128.load(row, 16));
      s2 = i16x8.add(s2, v128.load(row, 32));
      s3 = i16x8.add(s3, v128.load(row, 48));
      s4 = i16x8.add(s4, v128.load(row, 64));
      s5 = i16x8.add(s5, v128.load(row, 80));
      s6 = i16x8.add(s6, v128.load(row, 96));
      s7 = i16x8.add(s7, v128.load(row, 112));
    }
    v128.store(HIDDEN + block, i16x8.max_s(s0, zero), 0);
    v128.store(HIDDEN + block, i16x8.max_s(s1, zero), 16);
    v128.store(HIDDEN + block, i16x8.max_s(s2, zero), 32);
    v128.store(HIDDEN + block, i16x8.max_s(s3, zero), 48);
    v128.store(HIDDEN + block, i16x8.max_s(s4, zero), 64);
    v128.store(HIDDEN + block, i16x8.max_s(s5, zero), 80);
    v128.store(HIDDEN + block, i16x8.max_s(s6, zero), 96);
    v128.store(HIDDEN + block, i16x8.max_s(s7, zero), 112);
  }
}

function weighted(sums: v128, weights: usize): v128 {
  const units = i32x4.max_s(i32x4.shr_s(sums, WEIGHT_BITS), i32x4.splat(0));
  return i32x4.mul(units, v128.load(weights));
}

/** A bit for each pair of hidden units of which one is above zero. The rest add nothing. */
function litPairs(): u64 {
  let pairs: u64 = 0;
  for (let at = 0; at < WIDE * 2; at += 64) {
    // Narrowing saturates, so a pair that is not zero stays so, down to one byte.
    const low = i16x8.narrow_i32x4_s(v128.load(at, HIDDEN), v128.load(at, HIDDEN + 16));
    const high = i16x8.narrow_i32x4_s(v128.load(at, HIDDEN + 32), v128.load(at, HIDDEN + 48));
    const lit = i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0));
    pairs |= (i8x16.bitmask(lit) as u64) << ((at >> 2) as u64);
  }
  return pairs;
}

function laterLayersSimd(net: usize): i32 {
  const bias = net + SECOND_BIAS;
  let s0 = v128.load(bias, 0);
  let s1 = v128.load(bias, 16);
  let s2 = v128.load(bias, 32);
  let s3 = v128.load(bias, 48);
  let s4 = v128.load(bias, 64);
  let s5 = v128.load(bias, 80);
  let s6 = v128.load(bias, 96);
  let s7 = v128.load(bias, 112);
  for (let pairs = litPairs(); pairs; pairs &= pairs - 1) {
    const pair = ctz(pairs) as usize;
    const row = net + SECOND_LAYER + pair * (NARROW * 4);
    const inputs = v128.load32_splat(HIDDEN + (pair << 2));
    s0 = i32x4.add(s0, i32x4.dot_i16x8_s(inputs, v128.load(row, 0)));
    s1 = i32x4.add(s1, i32x4.dot_i16x8_s(inputs, v128.load(row, 16)));
    s2 = i32x4.add(s2, i32x4.dot_i16x8_s(inputs, v128.load(row, 32)));
    s3 = i32x4.add(s3, i32x4.dot_i16x8_s(inputs, v128.load(row, 48)));
    s4 = i32x4.add(s4, i32x4.dot_i16x8_s(inputs, v128.load(row, 64)));
    s5 = i32x4.add(s5, i32x4.dot_i16x8_s(inputs, v128.load(row, 80)));
    s6 = i32x4.add(s6, i32x4.dot_i16x8_s(inputs, v128.load(row, 96)));
    s7 = i32x4.add(s7, i32x4.dot_i16x8_s(inputs, v128.load(row, 112)));
  }
  const last = net + LAST_LAYER;
  let sum = weighted(s0, last);
  sum = i32x4.add(sum, weighted(s1, last + 16));
  sum = i32x4.add(sum, weighted(s2, last + 32));
  sum = i32x4.add(sum, weighted(s3, last + 48));
  sum = i32x4.add(sum, weighted(s4, last + 64));
  sum = i32x4.add(sum, weighted(s5, last + 80));
  sum = i32x4.add(sum, weighted(s6, last + 96));
  sum = i32x4.add(sum, weighted(s7, last + 112));
  return (
    i32x4.extract_lane(sum, 0) +
    i32x4.extract_lane(sum, 1) +
    i32x4.extract_lane(sum, 2) +
    i32x4.extract_lane(sum, 3)
  );
}

function firstLayerPlain(net: usize, active: i32): void {
  for (let unit = 0; unit < WIDE * 2; unit += 8) {
    let s0 = 0,
      s1 = 0,
      s2 = 0,
      s3 = 0;
    for (let index = 0; index < active; index++) {
      const row = rowOf(net + unit, index);
      s0 += load<i16>(row, 0);
      s1 += load<i16>(row, 2);
      s2 += load<i16>(row, 4);
      s3 += load<i16>(row, 6);
    }
    store<i16>(HIDDEN + unit, max<i16>(s0 as i16, 0), 0);
    store<i16>(HIDDEN + unit, max<i16>(s1 as i16, 0), 2);
    store<i16>(HIDDEN + unit, max<i16>(s2 as i16, 0), 4);
    store<i16>(HIDDEN + unit, max<i16>(s3 as i16, 0), 6);
  }
}

function laterLayersPlain(net: usize): i32 {
  let output = 0;
  for (let unit = 0; unit < NARROW * 4; unit += 4) {
    let sum = load<i32>(net + unit, SECOND_BIAS);
    for (let pair = 0, row = net + SECOND_LAYER + unit; pair < WIDE * 2; pair += 4, row += 128) {
      sum += (load<i16>(HIDDEN + pair) as i32) * load<i16>(row);
      sum += (load<i16>(HIDDEN + pair, 2) as i32) * load<i16>(row, 2);
    }
    output += max(sum >> WEIGHT_BITS, 0) * load<i32>(net + unit, LAST_LAYER);
  }
  return output;
}

/** The net's output for the features in `ACTIVE`. */
export function forward(net: usize, active: i32): i32 {
  if (ASC_FEATURE_SIMD) {
    firstLayerSimd(net, active);
    return laterLayersSimd(net);
  } else {
    firstLayerPlain(net, active);
    return laterLayersPlain(net);
  }
}
