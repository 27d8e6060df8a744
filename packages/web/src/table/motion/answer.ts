// A slow phone needs a tenth of a second to draw a move. So a finger's tap first sets in motion
// what is already on the screen, which the browser keeps moving while React draws.

import { isPlay } from '@boneyard/engine';
import type { GameState } from '../../machine/context.ts';
import { handOf, YOU } from '../../machine/game.ts';
import { isFingerTapping } from '../../ui/finger.ts';
import { inRackOrder } from '../Rack.tsx';
import { find, mayMove, startNow, stepBetween } from './parts.ts';
import { noteDeparture, startDrawing, startLaying } from './slides.ts';
import { startSorting } from './sorting.ts';

function clearAway(selector: string): Animation | undefined {
  const fade = find(selector)?.animate(
    { opacity: [0.7, 0], translate: ['0 4px', '0 16px'] },
    { duration: 160, fill: 'forwards' },
  );
  return fade && startNow(fade);
}

/** Called before `now` is drawn. Returns the motion that answers a tap, if it has begun one. */
export function answer(shown: GameState, now: GameState): Animation | undefined {
  const { game, settings, hinted } = now.context;
  if (!game || !mayMove(settings)) return undefined;
  const hand = handOf(game);
  const before = shown.context.game && handOf(shown.context.game);
  const step = before && stepBetween(before, hand);
  const action = step?.seat === YOU ? step.action : undefined;
  noteDeparture(action && isPlay(action) ? action.tile : undefined);
  const isReordered = settings.sorted !== shown.context.settings.sorted;
  const sorting = isReordered && startSorting(inRackOrder(hand.held[YOU]!, settings.sorted));

  // Keys and the mouse get no head start, so the focus is never behind them.
  if (!isFingerTapping()) return undefined;
  if (sorting) return sorting;
  if (hinted && !shown.context.hinted) return clearAway('[aria-label=Coach] p');
  if (shown.matches('menu')) return now.matches('menu') ? undefined : clearAway('.menu .dock');
  if (now.matches('dealing')) return clearAway('.result');
  if (before && before.steps.length > hand.steps.length) {
    const takenBack = before.steps[hand.steps.length]!.action;
    return isPlay(takenBack) ? clearAway(`.laid[data-tile="${takenBack.tile}"] .face`) : undefined;
  }
  if (!action) return undefined;
  if (isPlay(action)) return startLaying(hand.line);
  if (action.kind === 'draw') return startDrawing(hand.held[YOU]!, settings.sorted);
  return clearAway('.prompt .primary');
}
