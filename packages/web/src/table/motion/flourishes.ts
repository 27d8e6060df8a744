import { isPlay, type Hand } from '@boneyard/engine';
import type { Settings } from '../../storage/settings.ts';
import { sound } from '../sound.ts';
import { find, flyBetween, mayMove, useStep } from './parts.ts';

/** The sounds, and the points that fly to a score. */
export function useFlourishes(hand: Hand, settings: Settings): void {
  useStep(hand, ({ action }, before) => {
    const moves = mayMove(settings);
    const side = hand.scores.findIndex((score, each) => score > before.scores[each]!);
    if (moves && side >= 0) {
      flyBetween(
        'points',
        `+${hand.scores[side]! - before.scores[side]!}`,
        find('.count') ?? find('[data-line]'),
        find(`[data-seat="${side}"] .score`),
        1000,
      );
    }
    if (settings.sound) sound(isPlay(action) ? 'lay' : action.kind, moves ? 200 : 0);
    if (settings.sound && side >= 0) sound('score', 250);
  });
}
