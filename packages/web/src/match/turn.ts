// What a projection says about the turn.

import type { Projection } from '@boneyard/dealer';

/** Tells one deal from every other, in this match or another. */
export function dealKeyOf({ id, hand }: Projection): string {
  return `${id} ${hand.number}`;
}

export function isComputerToMove({ seats, hand }: Projection): boolean {
  return seats[hand.turn]!.computer !== undefined;
}

/** The seat of the person whose turn it is, or comes soonest. */
export function nextPersonIn({ seats, hand }: Projection): number {
  const order = seats.map((_, turns) => (hand.turn + turns) % seats.length);
  return order.find((seat) => !seats[seat]!.computer) ?? 0;
}

/** Changes whenever the table may be waiting for something else. */
export function turnKeyOf(projection: Projection): string {
  const { at, seat, hand, result } = projection;
  const awaitsComputer = !hand.outcome && isComputerToMove(projection);
  return [dealKeyOf(projection), at, seat, awaitsComputer, result?.kind].join(' ');
}

export function isYourTurn(projection: Projection): boolean {
  return projection.seat === projection.hand.turn && !isComputerToMove(projection);
}
