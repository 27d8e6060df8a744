// The line in words, for screen readers.

import { endOf, type Line, type Play } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { armName } from '../i18n/names.ts';

export function describeEnds(line: Line): string {
  if (line.ends.length === 0) return t`The line is empty.`;
  const ends = line.ends.map(({ arm, pip }) => `${armName(arm)} ${pip}`).join(', ');
  return t`Open ends: ${ends}.`;
}

export function describePlay(line: Line, play: Play): string {
  const { tile } = play;
  if (play.kind === 'open') return t`Open with ${tile}`;
  const [arm, pip] = [armName(play.arm), endOf(line, play.arm)!.pip];
  return t`Lay ${tile} on the ${pip} (${arm})`;
}
