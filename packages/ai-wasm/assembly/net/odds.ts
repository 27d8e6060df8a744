import { TILE_COUNT } from '../tiles';

const STEPS = memory.data((TILE_COUNT + 1) * 32 * 16);

/**
 * The chance that `held` tiles from a pool include any of `wanted`, in twelve steps:
 * 0 is impossible and 11 is certain.
 */
export function holdingOdds(pool: i32, wanted: i32, held: i32): i32 {
  return load<u8>((((pool << 5) + wanted) << 4) + min(held, 15), STEPS);
}

for (let pool = 0; pool <= TILE_COUNT; pool++) {
  for (let wanted = 1; wanted <= min(pool, 31); wanted++) {
    let none = 1.0;
    for (let held = 1; held < 16; held++) {
      const left = pool - held + 1;
      none = left > wanted ? (none * (left - wanted)) / left : 0;
      store<u8>(
        (((pool << 5) + wanted) << 4) + held,
        none == 0 ? 11 : 1 + i32(10 * (1 - none)),
        STEPS,
      );
    }
  }
}
