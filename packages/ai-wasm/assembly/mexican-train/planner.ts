// How the search expects other seats to play: by Medium's tips, in `src/mexican-train/players/tips.ts`.

import { plan, worthOf } from './plan';
import { MAX_MOVES, Position } from './position';

const CLEARS_MARKER = 20;
const COVERED_DOUBLE = 8;
const UNCOVERED_DOUBLE = -10;

const PLAYS = memory.data(MAX_MOVES);

/** The worth of the tile, and of the best train that the seat then has for its own. */
export function worthAfter(position: Position, play: i32): i32 {
  const seat = position.turn;
  const hand = position.handOf(seat);
  const end = position.endOf(play >> 4);
  const next = play & 15;
  hand.remove(end, next);
  const planned = plan(hand, play >> 4 == seat ? next : position.endOf(seat));
  hand.add(end, next);
  return worthOf(end, next) + planned;
}

function meritOf(position: Position, play: i32): i32 {
  const seat = position.turn;
  const end = position.endOf(play >> 4);
  const next = play & 15;
  let merit = worthAfter(position, play) + (worthOf(end, next) >> 2);
  if (play >> 4 == seat && position.isMarked(seat)) merit += CLEARS_MARKER;
  if (end == next) {
    merit += position.handOf(seat).countBearing(end) > 1 ? COVERED_DOUBLE : UNCOVERED_DOUBLE;
  }
  return merit;
}

function plannersMove(position: Position): i32 {
  const count = position.listPlays(PLAYS);
  if (count == 0) return position.moveWhenStuck;
  let best: i32 = load<u8>(PLAYS);
  if (count == 1) return best;
  let bestMerit = i32.MIN_VALUE;
  for (let index = 0; index < count; index++) {
    const play: i32 = load<u8>(PLAYS + index);
    const merit = meritOf(position, play);
    if (merit > bestMerit) {
      best = play;
      bestMerit = merit;
    }
  }
  return best;
}

export function takePlannersTurn(position: Position): void {
  const turns = position.turns;
  while (position.turns == turns) position.act(plannersMove(position));
}
