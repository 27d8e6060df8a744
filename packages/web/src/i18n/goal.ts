import type { AnyTable } from '@boneyard/engine';
import { plural, t } from '@lingui/core/macro';

/** What wins the match, such as "First to" and "100". */
export function goalOf(table: AnyTable, target: number): { label: string; figure: string } {
  if (table.game === 'train') return { label: t`Lowest after`, figure: targetText(table, target) };
  const { finish } = table.rules;
  if (finish === 'love') return { label: t`Win at`, figure: `${target}–0` };
  return { label: finish === 'exact' ? t`Exactly` : t`First to`, figure: String(target) };
}

/** "To 100", or "4 hands". */
export function targetText({ game }: Pick<AnyTable, 'game'>, target: number): string {
  return game === 'train' ? plural(target, { one: '# hand', other: '# hands' }) : t`To ${target}`;
}
