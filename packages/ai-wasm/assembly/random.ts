// SplitMix64: every seed is a good one, so a hash of the view can be used as it is.
let state: u64 = 0;

export function seedRandom(high: u32, low: u32): void {
  state = ((high as u64) << 32) | low;
}

export function randomBits(): u32 {
  state += 0x9e3779b97f4a7c15;
  let mixed = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return (mixed >> 32) as u32;
}

export function randomBelow(bound: i32): i32 {
  return (((randomBits() as u64) * (bound as u64)) >> 32) as i32;
}

export function randomUnit(): f64 {
  return (randomBits() as f64) / 4294967296.0;
}
