import { isSlip, type Review, type ReviewedPlay } from '@boneyard/ai-wasm';
import type { GraphPoint } from '../../ui/Graph.tsx';

/** Action 0 is the moment before a deal. */
interface ChancePoint extends GraphPoint {
  readonly hand: number;
  readonly action: number;
}

/** A slip has two points, before it and after, so that its mark lies at the foot of what it cost. */
function pointsOf(play: ReviewedPlay): ChancePoint[] {
  const { hand, action } = play;
  const before = play.analysis.plays[0]!.chance;
  const after = { hand, action, value: before - play.chanceLoss };
  return isSlip(play)
    ? [
        { hand, action, value: before },
        { ...after, mark: `grade-${play.grade}` },
      ]
    : [after];
}

/** The seat's chance of winning at each of its plays, and between hands. */
export function chancePoints({ plays, seats }: Review, seat: number): ChancePoint[] {
  return seats[seat]!.chances.flatMap((value, index) => [
    { hand: index + 1, action: 0, value },
    ...plays.filter((play) => play.hand === index + 1 && play.seat === seat).flatMap(pointsOf),
  ]);
}
