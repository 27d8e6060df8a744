import type { Setup } from '@boneyard/dealer/room';
import { targetOf } from '@boneyard/engine';
import { t } from '@lingui/core/macro';

/** The target, and the clock if there is one. */
export function termsOf(setup: Pick<Setup, 'table' | 'target' | 'clock'>): string {
  const [target, seconds] = [targetOf(setup), setup.clock];
  return seconds ? t`To ${target} · ${seconds} s a turn` : t`To ${target}`;
}
