// The tiles that would score on the line as it lies. Only double-six is played with a count.

import { armCount, endAt, pipOf, totalWorth, worthOf } from './arms';
import { countsFor, nextScoringCount, pointsFor, Scores } from './scores';
import { only, tileOf } from './tiles';

/** The most that one arm can count: the double six. */
export const MOST_ADDED = 12;

/** The tiles that fit an arm showing `pip`, and would make it count `added`. */
export function tilesAdding(pip: i32, added: i32): TileSet {
  const isSingle = i32(added <= 6) & i32(added != pip);
  const single = select<TileSet>(only(tileOf(pip, min(added, 6))), 0, isSingle);
  return single | select<TileSet>(only(tileOf(pip, pip)), 0, added == 2 * pip);
}

/** The tiles that would add more to a side's total than a count worth `points` does. */
export function tilesScoringOver(arms: u32, points: i32, scores: Scores, side: i32): TileSet {
  const scored = countsFor(scores, side, points);
  let tiles: TileSet = 0;
  for (let arm = 0, open = armCount(arms), all = totalWorth(arms); arm < open; arm++) {
    const end = endAt(arms, arm);
    const rest = all - worthOf(end);
    let count = nextScoringCount(rest);
    for (; count <= rest + MOST_ADDED; count = nextScoringCount(count + 1)) {
      const isMore = countsFor(scores, side, pointsFor(count)) > scored;
      tiles |= select<TileSet>(tilesAdding(pipOf(end), count - rest), 0, isMore);
    }
  }
  return tiles;
}
