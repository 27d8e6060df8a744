import { planTrain } from '@boneyard/ai-wasm/train';
import { otherEnd } from '@boneyard/engine';
import { useEffect } from 'react';
import { useEventCallback } from 'usehooks-ts';
import { planFor, type Plan } from '../../../board/train/plan.ts';
import type { TrainSituation } from './situation.ts';
import { usePlays } from './use-plays.ts';

/** When a hint comes, fills the rack's planned row with the best train that goes with it. */
export function useHintedTrain(
  situation: TrainSituation,
  plan: Plan,
  onPlan: (plan: Plan) => void,
): void {
  const { hint } = usePlays(situation);
  const build = useEventCallback(() => {
    if (!hint) return;
    const { tiles } = situation.hand;
    const { name, end } = situation.board.trains[situation.near]!;
    const rest = tiles.filter((tile) => tile !== hint.tile);
    const train =
      hint.arm === name
        ? [hint.tile, ...planTrain(rest, otherEnd(hint.tile, end))]
        : planTrain(rest, end);
    onPlan(planFor({ ...plan, train }, tiles));
  });
  useEffect(build, [build, hint?.tile]);
}
