// The rules of Mexican Train, as they are set, in sentences.

import { tilesOf, type TrainRules } from '@boneyard/engine';
import { t } from '@lingui/core/macro';

export function trainRuleText(name: keyof TrainRules, rules: TrainRules): string {
  const { seats, tiles, doubleBlank } = rules;
  const all = tilesOf(rules.set).length;
  const left = all - 1 - seats * tiles;
  return {
    set: t`The set has ${all} tiles.`,
    seats: t`There are ${seats} seats, and each plays for itself.`,
    tiles: t`Each seat gets ${tiles} tiles, which leaves ${left} in the boneyard.`,
    start:
      rules.start === 'train'
        ? t`In your first turn you play only on your own train, and may lay as many tiles as you can join.`
        : t`The first turn is like any other: one tile.`,
    doubles:
      rules.doubles === 'cover'
        ? t`After a double you play again. Until it is covered, nobody may play anywhere else, unless every other tile with its number is on the table.`
        : t`After a double you play again, and nobody has to cover it.`,
    doubleBlank:
      doubleBlank > 0
        ? t`The 0-0 costs ${doubleBlank} if you are left with it.`
        : t`The 0-0 costs nothing.`,
  }[name];
}
