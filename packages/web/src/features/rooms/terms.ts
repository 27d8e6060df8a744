import type { Setup } from '@boneyard/dealer/room';
import { parseTable, targetOf } from '@boneyard/engine';
import { t } from '@lingui/core/macro';
import { targetText } from '../../i18n/goal.ts';

/** The target, and the clock if there is one. */
export function termsOf(setup: Pick<Setup, 'table' | 'target' | 'clock'>): string {
  const [target, seconds] = [targetText(parseTable(setup.table), targetOf(setup)), setup.clock];
  return seconds ? t`${target} · ${seconds} s a turn` : target;
}
