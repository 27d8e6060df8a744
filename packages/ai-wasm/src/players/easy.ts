import { highEnd, pipsOf, type Play } from '@boneyard/engine';

/** Easy likes the tile with the most pips, the higher end breaking a tie. */
export function easyMerit({ tile }: Play): number {
  return pipsOf(tile) * 10 + highEnd(tile);
}
