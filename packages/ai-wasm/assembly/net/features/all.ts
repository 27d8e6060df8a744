// The net's inputs: the rules, the score, and what one seat knows just after its play.

import { openSuits } from '../../arms';
import { unit } from '../../equity/unit';
import { Position } from '../../position';
import { Award, Finish, Lock, rules } from '../../rules';
import {
  absentTiles,
  bearing,
  firstOf,
  has,
  pipsIn,
  sizeOf,
  TILE_COUNT,
  wholeSet,
  withoutFirst,
} from '../../tiles';
import { holdingOdds } from '../odds';
import * as F from '../shape';
import { ACTIVE, put, putIf, scaledPips } from './active';
import { putClues } from './clues';
import { putCount } from './count';
import { putOtherSeats } from './seats';
import { putRankedTiles, putSuits } from './suits';

/** The features of the rules stay at the start of `ACTIVE`, up to here. */
let afterRules = ACTIVE;

function putBonus(at: usize, place: i32, worth: i32): usize {
  return putIf(at, F.BONUSES + place * 2 + i32(worth > unit), i32(worth > 0));
}

/** A rule at its default has no feature, so a net that never met a rule plays as if without it. */
export function prepareRuleFeatures(): void {
  const seating = rules.sides < rules.seats ? 3 : rules.seats - 2;
  let at = put(ACTIVE, F.SEATING + seating * 2 + rules.draw);
  at = putIf(at, F.AWARD + rules.award, i32(rules.award != Award.Others));
  at = putIf(at, F.LOCK + rules.lock, i32(rules.lock != Lock.Side));
  at = putIf(at, F.FINISH + rules.finish, i32(rules.finish != Finish.Reach));
  at = putBonus(at, 0, rules.outBothEnds);
  at = putBonus(at, 1, rules.outDouble);
  at = putBonus(at, 2, rules.outDoubleBothEnds);
  at = putBonus(at, 3, rules.outBlank);
  at = putBonus(at, 4, rules.allPass);
  afterRules = putBonus(at, 5, rules.openingPass);
}

/** Fills `ACTIVE` for a hand that is not over, and returns how many features are on. */
export function gatherFeatures(position: Position, seat: i32): i32 {
  const mine = position.hand(seat);
  const gone = position.played | position.buried | absentTiles();
  const unseen = wholeSet() & ~gone & ~mine;
  const open = openSuits(position.arms);
  const fitting = bearing(open);
  const ownPlays = sizeOf(mine & fitting);
  const liveTiles = sizeOf(unseen & fitting);
  const severalEnds = TILE_COUNT * i32(popcnt(open) > 1);

  let at = putSuits(afterRules, mine, unseen, open);
  for (let tiles = mine; tiles; tiles = withoutFirst(tiles)) {
    const tile = firstOf(tiles);
    at = put(at, F.OWN_TILE + tile * 2 + has(fitting, tile));
  }
  at = putRankedTiles(at, mine, F.OWN_RANKED_TILE + severalEnds);
  at = putRankedTiles(at, gone, F.GONE_RANKED_TILE + severalEnds);
  at = put(at, F.OWN_PIPS + min(scaledPips(pipsIn(mine)) >> 1, 31));
  at = put(at, F.OWN_PLAYS + min(ownPlays, 4) * 5 + min(sizeOf(mine), 5) - 1);
  at = put(at, F.LIVE_TILES + min(liveTiles, 11) * 4 + min(ownPlays, 3));
  if (rules.draw) at = put(at, F.BONEYARD + min(rules.setSize - position.nextDraw, 14));
  if (rules.openingPass && sizeOf(position.played) == 1) {
    at = put(at, F.OPENING_PASS + holdingOdds(sizeOf(unseen), liveTiles, rules.handSize));
  }
  at = putOtherSeats(at, position, seat, unseen, open);
  at = putClues(at, position, seat, unseen, open);
  if (!position.played) {
    at = put(at, F.DEFERRED);
  } else if (rules.count) {
    at = putCount(at, position, seat, unseen);
    for (let tiles = gone; tiles; tiles = withoutFirst(tiles)) {
      at = put(at, F.GONE_TILE + firstOf(tiles));
    }
  }
  return ((at - ACTIVE) >> 1) as i32;
}
