// The line in words, for screen readers.

import type { Line, Play } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { onEnd } from '../i18n/ends.ts';
import { formatList } from '../i18n/formats.ts';

export function describeEnds(line: Line): string {
  if (line.ends.length === 0) return t`The line is empty.`;
  const ends = formatList(line.ends.map(({ pip }) => String(pip)));
  return t`Open ends: ${ends}.`;
}

export function describePlay(line: Line, play: Play): string {
  const { tile } = play;
  if (play.kind === 'open') return t`Open with ${tile}`;
  const where = onEnd(line, play.arm);
  return t`Lay ${tile} ${where}`;
}
