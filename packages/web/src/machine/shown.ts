import { createAtom, type Atom } from '@xstate/store';
import { afterAnswer } from '../ui/finger.ts';
import type { GameActor, GameState } from './context.ts';

/** The state that the page draws. It is the machine's, but for one frame after an answered tap. */
export interface Shown {
  readonly state: GameState;
  readonly answering?: Animation;
}

export function follow(
  actor: GameActor,
  answer: (shown: GameState, now: GameState) => Animation | undefined,
): Atom<Shown> {
  const shown = createAtom<Shown>({ state: actor.getSnapshot() });
  const catchUp = (): void => {
    shown.get().answering?.cancel();
    shown.set({ state: actor.getSnapshot() });
  };
  actor.subscribe((now) => {
    const { state, answering: earlier } = shown.get();
    const answering = earlier ? undefined : answer(state, now);
    if (!answering) return catchUp();
    shown.set({ state, answering });
    afterAnswer(catchUp);
  });
  return shown;
}
