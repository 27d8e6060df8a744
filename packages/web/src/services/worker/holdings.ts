import { beliefsOf } from '@boneyard/ai-wasm';
import { bears, canFit, knowledgeOf, type Pip, type View } from '@boneyard/engine';

/**
 * For each seat and number, Hard's chance that the seat holds one. A sample can miss a rare deal, so
 * a chance of 0 or 1 becomes false or true only where no deal at all says otherwise.
 */
export async function holdingsOf(view: View): Promise<(number | boolean)[][]> {
  const { unseen } = knowledgeOf(view);
  const canLack = (seat: number, pip: Pip): boolean =>
    canFit(view, (tile, holder) => holder !== seat || !bears(tile, pip));
  const canHold = (seat: number, pip: Pip): boolean =>
    unseen.some(
      (held) =>
        bears(held, pip) && canFit(view, (tile, holder) => tile !== held || holder === seat),
    );
  const { numbers } = await beliefsOf(view);
  return numbers.map((chances, seat) =>
    chances.map((chance, pip) => {
      if (chance < 0.001 && !canHold(seat, pip as Pip)) return false;
      return chance > 0.999 && !canLack(seat, pip as Pip) ? true : chance;
    }),
  );
}
