// Lets a test play a hand here beside the engine.

import { BONEYARD, MAX_MOVES, STOP } from './position';
import { HAND } from './self-play';

const PLAYS = memory.data(MAX_MOVES);

export function startHand(engine: i32, tiles: i32, opener: i32): void {
  HAND.start(engine, tiles, opener);
}

/** To a seat, or with -1 to the boneyard, where the last one given is drawn first. */
export function give(seat: i32, high: i32, low: i32): void {
  if (seat >= 0) HAND.handOf(seat).add(high, low);
  else store<u8>(BONEYARD + HAND.boneyardSize++, (high << 4) | low);
}

export function countMoves(): i32 {
  return max(HAND.listPlays(PLAYS) + i32(HAND.mayStop), 1);
}

export function moveAt(index: i32): i32 {
  if (index < HAND.listPlays(PLAYS)) return load<u8>(PLAYS + index);
  return HAND.mayStop ? STOP : HAND.moveWhenStuck;
}

export function act(move: i32): void {
  HAND.act(move);
}

export function turn(): i32 {
  return HAND.turn;
}

export function isOver(): bool {
  return HAND.isOver();
}

export function costOf(seat: i32): i32 {
  return HAND.handOf(seat).cost();
}

export function lacksOf(seat: i32): i32 {
  return HAND.lacksOf(seat);
}
