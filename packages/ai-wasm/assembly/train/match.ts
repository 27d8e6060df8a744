// Matches for training: one hand after another, and a new match when one is won.

import { shuffleOrder } from '../order';
import { Position } from '../position';
import { randomBelow } from '../random';
import { NOBODY, rules } from '../rules';
import { hasWon, returnsToLove } from '../scores';

/** The bonuses for winning the first four hands, as i32. */
export const FIRST_HANDS = memory.data(16, 4);

let opensByLot = false;
let carriesTies = false;
let handsDealt = 0;

export function setMatchRules(byLot: bool, carries: bool): void {
  opensByLot = byLot;
  carriesTies = carries;
}

function deal(position: Position, scores: u64, leader: i32, carry: i32): void {
  const bonus = handsDealt < 4 ? load<i32>(handsDealt << 2, FIRST_HANDS) : 0;
  shuffleOrder();
  position.deal(scores, leader, bonus + carry, handsDealt > 0);
  handsDealt++;
}

export function dealFirstHand(position: Position): void {
  handsDealt = 0;
  deal(position, 0, opensByLot ? randomBelow(rules.seats) : NOBODY, 0);
}

export function winningSide(position: Position): i32 {
  for (let side = 0; side < rules.sides; side++) if (hasWon(position.scores, side)) return side;
  return NOBODY;
}

/** Deals the hand that follows one that is over. */
export function dealNextHand(position: Position): void {
  if (winningSide(position) != NOBODY) return dealFirstHand(position);
  const scores = returnsToLove(position.scores) ? 0 : position.scores;
  deal(position, scores, position.nextLeader(), i32(carriesTies && position.winner == NOBODY));
}
