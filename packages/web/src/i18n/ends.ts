// The line turns corners, so a player knows an end by its number and never by its side.

import { endOf, isDouble, type Arm, type Line } from '@boneyard/engine';
import { t } from '@lingui/core/macro';

/** "the 6", or "the double 6" where another end shows a 6. Ends of one name are worth the same. */
export function endName(line: Line, arm: Arm): string {
  const { pip, tile } = endOf(line, arm)!;
  const isShared = line.ends.some((end) => end.pip === pip && end.tile !== tile);
  return isShared && isDouble(tile) ? t`the double ${pip}` : t`the ${pip}`;
}

/** "on the 6". */
export function onEnd(line: Line, arm: Arm): string {
  const end = endName(line, arm);
  return t`on ${end}`;
}
