export type Place = 'near' | 'left' | 'far' | 'right';

/** The places in the order of play, when play goes to the left. */
const CLOCKWISE: Record<number, readonly Place[]> = {
  2: ['near', 'far'],
  3: ['near', 'left', 'right'],
  4: ['near', 'left', 'far', 'right'],
};

/** More than four seats have no places of their own. */
export function placeOf(
  seat: number,
  seats: number,
  viewer: number,
  playsRight: boolean,
): Place | undefined {
  const after = playsRight ? viewer - seat : seat - viewer;
  return CLOCKWISE[seats]?.[(after + seats) % seats];
}
