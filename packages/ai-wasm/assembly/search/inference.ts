// What the others' choices say: with the tiles open, of their styles, and with them hidden, of their
// tiles, since a deal in which they played out of character is unlikely.

import { isChoice } from '../move';
import { cacheHits, evaluations, startCaching } from '../net/value';
import { Position, POSITION_BYTES } from '../position';
import { randomUnit } from '../random';
import { rules } from '../rules';
import { driftStyles, observe, rewindStyles, settleStyles } from '../styles/posterior';
import { playsRead } from '../styles/traits';
import { nextSample } from './sampler';
import { actionAt, redeal, View } from './seat-view';
import { KEEP_RATIO, PILOT_DEALS } from './tuning';

const opened = changetype<Position>(memory.data(POSITION_BYTES, 8));

let samples: u32 = 0;
let readBefore: u32 = 0;
/** The likelihood above which a deal is always kept. */
let threshold = 0.0;

/**
 * Plays the view's actions on the present order, and returns how likely the others were to choose
 * them. It gives up with 0 once that falls below `floor`.
 */
function follow(position: Position, floor: f64, isOpened: bool = false): f64 {
  let likelihood = 1.0;
  redeal(position);
  // Before a forced opening, the sampler does not know who must hold the heaviest tile.
  if (position.opener != View.opener) return 0;
  for (let index = 0; index < View.actions; index++) {
    const move = actionAt(index);
    if (isChoice(move) && position.turn != View.seat) {
      likelihood *= observe(position, move, isOpened);
      if (likelihood < floor) return 0;
    }
    position.apply(move);
  }
  return likelihood;
}

/** Learns the seats' styles from a finished hand, which is set as the view, with its true order. */
export function learnFromHand(): void {
  follow(opened, 0, true);
  driftStyles();
}

/** Plays the view's actions on the present order. False when the hand ends on the way. */
export function replay(position: Position): bool {
  redeal(position);
  for (let index = 0; index < View.actions && !position.isOver; index++) {
    position.apply(actionAt(index));
  }
  return !position.isOver;
}

function weighNewSample(position: Position, floor: f64): f64 {
  samples++;
  nextSample();
  rewindStyles();
  return follow(position, floor);
}

/** Starts the count of work, and finds how likely a deal must be to be kept. */
export function startWeighing(position: Position): void {
  startCaching();
  settleStyles();
  samples = 0;
  readBefore = playsRead;
  // The root mean square, since the mean would keep many deals that a few heavy ones outweigh.
  let squares = 0.0;
  for (let deal = 0; deal < PILOT_DEALS; deal++) {
    const likelihood = weighNewSample(position, 0);
    squares += likelihood * likelihood;
  }
  threshold = KEEP_RATIO * Math.sqrt(squares / PILOT_DEALS);
}

/** Sets the position to a new deal, and returns its weight, which is 0 for one that is rejected. */
export function tryDeal(position: Position): f64 {
  const likelihood = weighNewSample(position, threshold * randomUnit());
  return likelihood == 0 ? 0 : max(likelihood / threshold, 1);
}

/** In evaluations of the net, with all else counted by the time that it takes beside one. */
export function workDone(): u32 {
  const byHabit = (playsRead - readBefore) / (rules.count ? 2 : 3);
  return evaluations + 3 * samples + cacheHits / 8 + byHabit;
}
