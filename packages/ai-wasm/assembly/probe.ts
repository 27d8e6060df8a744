// A window on the core's rules for the differential tests, and the loops of the benchmark.

import { evaluations } from './net/value';
import { shuffleOrder } from './order';
import { listPlays, MAX_PLAYS, moveAt } from './plays';
import { PLAYS, valuePlays } from './policy';
import { Position, POSITION_BYTES } from './position';
import { randomBelow } from './random';
import { NOBODY } from './rules';
import { returnsToLove, scoreOf } from './scores';
import { redeal } from './search/seat-view';
import { has } from './tiles';

export const PROBE_PLAYS = memory.data(MAX_PLAYS);
const probe = changetype<Position>(memory.data(POSITION_BYTES, 8));

/** Deals the order, as the view's hand began. */
export function probeDeal(): void {
  redeal(probe);
}

export function probeApply(move: i32): void {
  probe.apply(move);
}

export function probePlays(): i32 {
  return listPlays(probe, PROBE_PLAYS);
}

export function probeTurn(): i32 {
  return probe.turn;
}

export function probeHolds(seat: i32, tile: i32): i32 {
  return has(probe.hand(seat), tile);
}

export function probeDoubts(seat: i32, tile: i32): i32 {
  return has(probe.doubted(seat), tile);
}

export function probeScore(side: i32): i32 {
  return returnsToLove(probe.scores) ? 0 : scoreOf(probe.scores, side);
}

/** The seat that won, -1 after a tie, or -2 while the hand goes on. */
export function probeWinner(): i32 {
  return probe.winner;
}

export function probeNextLeader(): i32 {
  return probe.nextLeader();
}

/** Shuffles, deals and plays hands at random. Returns the evaluations made, if `evaluating`. */
export function playRandomHands(hands: i32, evaluating: bool): u32 {
  const before = evaluations;
  for (; hands > 0; hands--) {
    shuffleOrder();
    for (probe.deal(0, NOBODY); !probe.isOver; probe.skipToPlay()) {
      const count = listPlays(probe, PLAYS);
      if (evaluating) valuePlays(probe, count);
      probe.play(moveAt(PLAYS, randomBelow(count)));
    }
  }
  return evaluations - before;
}
