// The count, and the tiles that would score from it. Only double-six is played with one.

import { armCount, endAt, pipOf, totalWorth, worthOf } from '../../arms';
import { MOST_ADDED, tilesAdding } from '../../counts';
import { Position } from '../../position';
import { Count, Finish, rules, seatAfter, sideOf } from '../../rules';
import { neededBy, nextScoringCount, pointsFor } from '../../scores';
import { sizeOf } from '../../tiles';
import { holdingOdds } from '../odds';
import * as F from '../shape';
import { put, putIf } from './active';
import { poolOf } from './seats';

function threatStep(threats: TileSet, worst: i32): i32 {
  return min(sizeOf(threats), 6) * 5 + min(worst, 4);
}

function weightStep(weight: i32, pool: TileSet): i32 {
  return min((4 * weight) / max(sizeOf(pool), 1), 23);
}

export function putCount(at: usize, position: Position, seat: i32, unseen: TileSet): usize {
  const next = seatAfter(seat);
  const mine = position.hand(seat);
  const pool = poolOf(position, next, unseen);
  const likely = pool & ~position.doubted(next);
  const ownNeed = neededBy(position.scores, sideOf(seat));
  const theirNeed = neededBy(position.scores, sideOf(next));
  const isFives = rules.count == Count.Fives;
  const isExact = i32(rules.finish == Finish.Exact);
  const arms = position.arms;
  let threats: TileSet = 0;
  let matchThreats: TileSet = 0;
  let scorers: TileSet = 0;
  let matchScorers: TileSet = 0;
  let worstThreat = 0;
  let threatWeight = 0;
  let worstLikely = 0;
  let likelyWeight = 0;
  let ownBest = 0;
  for (let arm = 0, open = armCount(arms), all = totalWorth(arms); arm < open; arm++) {
    const end = endAt(arms, arm);
    const pip = pipOf(end);
    const rest = all - worthOf(end);
    at = put(at, F.ARM_END + (end >> 4) * 8 + pip);
    at = put(at, F.ARM_REMAINDER + pip * 15 + (isFives ? rest % 5 : rest % 15));
    let count = nextScoringCount(rest);
    for (; count <= rest + MOST_ADDED; count = nextScoringCount(count + 1)) {
      const tiles = tilesAdding(pip, count - rest);
      const points = pointsFor(count);
      const size = isFives ? points / 5 : points;
      const theirs = select<TileSet>(0, tiles & pool, isExact & i32(points > theirNeed));
      const own = select<TileSet>(0, tiles & mine, isExact & i32(points > ownNeed));
      threats |= theirs;
      scorers |= own;
      matchThreats |= select<TileSet>(theirs, 0, points >= theirNeed);
      matchScorers |= select<TileSet>(own, 0, points >= ownNeed);
      worstThreat = max(worstThreat, select(size, 0, theirs != 0));
      threatWeight += size * sizeOf(theirs);
      worstLikely = max(worstLikely, select(size, 0, (theirs & likely) != 0));
      likelyWeight += size * sizeOf(theirs & likely);
      ownBest = max(ownBest, select(size, 0, own != 0));
    }
  }
  const held = sizeOf(position.hand(next));
  const matchOdds = holdingOdds(sizeOf(pool), sizeOf(matchThreats), held);
  at = put(at, F.COUNT + min(position.count(), 35));
  at = put(at, F.THREATS + threatStep(threats, worstThreat));
  at = put(at, F.THREAT_WEIGHT + weightStep(threatWeight * held, pool));
  at = put(at, F.LIKELY_THREATS + threatStep(threats & likely, worstLikely));
  at = put(at, F.LIKELY_THREAT_WEIGHT + weightStep(likelyWeight * held, likely));
  at = put(at, F.OWN_SCORES + min(sizeOf(scorers), 2) * 5 + min(ownBest, 4));
  at = putIf(at, F.MATCH_THREAT + matchOdds, i32(matchOdds > 0));
  at = putIf(at, F.OWN_MATCH_TILES + i32(sizeOf(matchScorers) > 1), i32(matchScorers != 0));
  return putIf(at, F.SPINNER_DUE, i32(position.spinnerDue));
}
