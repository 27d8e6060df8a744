import { highEnd, isPlay, parseAction, pipsOf, type View } from '@boneyard/engine';

/** Easy likes the tile with the most pips, the higher end breaking a tie. It never defers. */
export function pipMerits(view: View): number[] {
  return view.legal
    .map(parseAction)
    .map((action) => (isPlay(action) ? pipsOf(action.tile) * 10 + highEnd(action.tile) : -1));
}
