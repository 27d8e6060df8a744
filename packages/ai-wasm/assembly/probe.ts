// A window on the core's rules for the differential tests, and the loops of the benchmark.

import { listPlays, MAX_MOVES, moveAt } from './moves';
import { evaluations } from './net/value';
import { shuffleOrder } from './order';
import { valuePlays, PLAYS } from './policy';
import { NOBODY, Position, POSITION_BYTES } from './position';
import { randomBelow } from './random';
import { takeScores } from './search/seat-view';

export const PROBE_PLAYS = memory.data(MAX_MOVES);
const probe = changetype<Position>(memory.data(POSITION_BYTES, 8));

export function probeDeal(leader: i32): void {
  takeScores(probe);
  probe.deal(leader);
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

export function probeHand(seat: i32): u32 {
  return probe.hand(seat);
}

export function probeScore(side: i32): i32 {
  return probe.score(side);
}

/** The seat that won, -1 after a tie, or -2 while the hand goes on. */
export function probeWinner(): i32 {
  return probe.winner;
}

/** Shuffles, deals and plays hands at random. Returns the evaluations made, if `evaluating`. */
export function playRandomHands(hands: i32, evaluating: bool): u32 {
  const before = evaluations;
  for (; hands > 0; hands--) {
    shuffleOrder();
    probe.clearScores();
    for (probe.deal(NOBODY); !probe.isOver; probe.skipToPlay()) {
      const count = listPlays(probe, PLAYS);
      if (evaluating) valuePlays(probe, count);
      probe.play(moveAt(PLAYS, randomBelow(count)));
    }
  }
  return evaluations - before;
}
