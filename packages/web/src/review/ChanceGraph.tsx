import { isSlip, type ReviewedPlay } from '@boneyard/ai-wasm';
import type { ReactElement } from 'react';
import { Graph, type GraphPoint } from '../ui/Graph.tsx';
import { counted, percent } from '../ui/words.ts';
import type { Study } from './study.ts';

interface Props {
  readonly study: Study;
  readonly at?: ReviewedPlay;
}

/** The seat's chance of winning after each of its plays, and between hands. */
export function ChanceGraph({ study: { review, seat, match }, at }: Props): ReactElement {
  const { chances } = review.seats[seat]!;
  const points: (GraphPoint & { hand: number; action: number })[] = [];
  for (let hand = 1; hand <= match.hands.length + 1; hand++) {
    if (hand <= chances.length) points.push({ hand, action: 0, value: chances[hand - 1]! });
    for (const play of review.plays.filter((each) => each.hand === hand && each.seat === seat)) {
      const { chance } = play.analysis.plays.find(({ action }) => action === play.played)!;
      points.push({
        hand,
        action: play.action,
        value: chance,
        mark: isSlip(play) ? play.grade : undefined,
      });
    }
  }
  const cursor =
    at && points.findLastIndex(({ hand, action }) => hand === at.hand && action <= at.action);
  const slips = counted(points.filter((point) => point.mark).length, 'slip');
  return (
    <Graph
      points={points}
      cursor={cursor}
      label={`Chance of winning the match: ${chances.map(percent).join(', ')} between hands, with ${slips} marked`}
    />
  );
}
