import type { Rules } from '@boneyard/engine';
import { t } from '@lingui/core/macro';

/** What wins the match, such as "First to" and "100". */
export function goalOf({ finish }: Rules, target: number): { label: string; figure: string } {
  if (finish === 'love') return { label: t`Win at`, figure: `${target}–0` };
  return { label: finish === 'exact' ? t`Exactly` : t`First to`, figure: String(target) };
}
