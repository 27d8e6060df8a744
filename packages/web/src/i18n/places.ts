import { tableOf, type Player, type View } from '@boneyard/engine';
import { t } from '@lingui/core/macro';

/** A position names nobody, so its seats go by their places in the order of play. */
export function playersOf(view: Pick<View, 'table' | 'rules' | 'seat'>): Player[] {
  const { seats, rules } = tableOf(view);
  const across = rules.partners ? t`Partner` : t`Opposite`;
  const others =
    seats === 2 ? [t`Opponent`] : [t`Next seat`, ...(seats === 4 ? [across] : []), t`Last seat`];
  const names = [t`You`, ...others];
  return names.map((_, seat) => ({ name: names[(seat - view.seat + seats) % seats]! }));
}
