// What the others' choices say: with the tiles open, of their styles, and with them hidden, of their
// tiles, since a deal in which they played out of character is unlikely.

import { isChoice } from '../move';
import { Position, POSITION_BYTES } from '../position';
import { SEATS } from '../styles/own-weights';
import { driftStyles, observe, rewindStyles } from '../styles/posterior';
import { actionAt, redeal, View } from './seat-view';

const opened = changetype<Position>(memory.data(POSITION_BYTES, 8));

export const ALL_SEATS: u32 = (1 << SEATS) - 1;
const BY_SEAT = memory.data(SEATS * 8, 8);

/** One seat's factor in the last likelihood. It depends on no other seat's tiles. */
export function likelihoodFor(seat: i32): f64 {
  return load<f64>(seat << 3, BY_SEAT);
}

/**
 * Plays the view's actions on the present order, and returns how likely the others among `seats`
 * were to choose theirs. It gives up with 0 once that falls below `floor`.
 */
function follow(position: Position, seats: u32, floor: f64, isOpened: bool): f64 {
  let likelihood = 1.0;
  for (let seat = 0; seat < SEATS; seat++) store<f64>(seat << 3, 1, BY_SEAT);
  redeal(position);
  // Before a forced opening, the sampler does not know who must hold the heaviest tile.
  if (position.opener != View.opener) return 0;
  for (let index = 0; index < View.actions; index++) {
    const move = actionAt(index);
    const seat = position.turn;
    if (isChoice(move) && seat != View.seat && seats & (1 << seat)) {
      const factor = observe(position, move, isOpened);
      store<f64>(seat << 3, likelihoodFor(seat) * factor, BY_SEAT);
      likelihood *= factor;
      if (likelihood < floor) return 0;
    }
    position.apply(move);
  }
  return likelihood;
}

/** Learns the seats' styles from a finished hand, which is set as the view, with its true order. */
export function learnFromHand(): void {
  follow(opened, ALL_SEATS, 0, true);
  driftStyles();
}

/** How likely the choices of `seats` are on the present order, or 0 if that is under `floor`. */
export function likelihoodOf(position: Position, floor: f64, seats: u32 = ALL_SEATS): f64 {
  rewindStyles();
  return follow(position, seats, floor, false);
}

/** Plays the view's actions on the present order. False when the hand ends on the way. */
export function replay(position: Position): bool {
  redeal(position);
  for (let index = 0; index < View.actions && !position.isOver; index++) {
    position.apply(actionAt(index));
  }
  return !position.isOver;
}
