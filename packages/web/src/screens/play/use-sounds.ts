import { isPlay } from '@boneyard/engine';
import { useEffect, useRef } from 'react';
import { useEventListener } from 'usehooks-ts';
import { dealKeyOf, isYourTurn } from '../../match/turn.ts';
import { getSettings } from '../../services/settings.ts';
import { playSound, wakeAudio } from '../../services/sound.ts';
import type { Situation } from './situation.ts';

/** About when a sliding tile lands. */
const LANDING_MS = 240;

/** The sounds of one step. A resume or a take-back is no single step, and is silent. */
export function useSounds(situation: Situation): void {
  useEventListener('click', () => getSettings().sound && wakeAudio());
  const heard = useRef(situation);
  useEffect(() => {
    const before = heard.current;
    heard.current = situation;
    const { steps, result, traits } = situation;
    const { sound, pace } = getSettings();
    const isNext =
      dealKeyOf(before) === dealKeyOf(situation) && steps.length === before.steps.length + 1;
    if (!sound || !isNext) return;
    const { action, events } = steps.at(-1)!;
    const landing = pace === 'instant' ? 0 : LANDING_MS;
    if (action.kind !== 'defer' && action.kind !== 'stop')
      playSound(isPlay(action) ? 'lay' : action.kind, landing);
    if (result?.kind === 'won' && situation.isOurs(result.side)) playSound('win', landing + 300);
    else if (events.some(({ points }) => points > 0)) playSound('score', landing + 50);
    else if (traits.isRemote && isYourTurn(situation) && !isYourTurn(before))
      playSound('turn', landing + 300);
  }, [situation]);
}
