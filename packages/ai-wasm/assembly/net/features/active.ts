import { MAX_ACTIVE } from '../shape';

/** The features that are on, as u16. */
export const ACTIVE = memory.data(MAX_ACTIVE * 2, 16);

/** Turns a feature on, and returns where the next one goes. */
export function put(at: usize, feature: i32): usize {
  store<u16>(at, feature);
  return at + 2;
}

/** Always written, and kept if `isOn` is 1, which is faster than a branch that is hard to predict. */
export function putIf(at: usize, feature: i32, isOn: i32): usize {
  store<u16>(at, feature);
  return at + 2 * isOn;
}

export function clamp(value: i32, most: i32): i32 {
  return min(max(value, 0), most);
}

/** Pips on the scale of double-six, whose hands weigh half as much as those of double-nine. */
export function scaledPips(pips: i32): i32 {
  return SUITS > 7 ? pips >> 1 : pips;
}
