import { trainOf, type TrainName } from '@boneyard/engine/train';
import { t } from '@lingui/core/macro';
import { seatName, type Company, type Occupant } from './names.ts';

/** "on your train". */
export function onTrain(train: TrainName, { players, viewer }: Company<Occupant>): string {
  const owner = players.findIndex((_, seat) => trainOf(seat) === train);
  if (owner < 0) return t`on the Mexican train`;
  const name = seatName(players, owner);
  return owner === viewer ? t`on your train` : t`on ${name}’s train`;
}
