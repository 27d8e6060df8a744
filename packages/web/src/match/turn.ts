// What a projection says about the turn.

import type { Projection } from '@boneyard/dealer';
import { ARMS, isPlay, parseAction, type Play, type Tile } from '@boneyard/engine';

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

export function legalPlays({ hand }: Projection): Play[] {
  return hand.legal.map(parseAction).filter(isPlay);
}

/** A tile's plays in the order of the arms, so that the left end's button is always on the left. */
export function playsOf(projection: Projection, tile: Tile): Play[] {
  const placeOf = (play: Play): number => (play.kind === 'play' ? ARMS.indexOf(play.arm) : 0);
  return legalPlays(projection)
    .filter((play) => play.tile === tile)
    .toSorted((one, other) => placeOf(one) - placeOf(other));
}
