import { trainOf, type TrainName } from '@boneyard/engine/train';
import { t } from '@lingui/core/macro';
import { seatName, type Company, type Occupant } from './names.ts';

/** Nobody owns the Mexican train. */
export function ownerOf({ players }: Company<Occupant>, train: TrainName): number | undefined {
  return [...players.keys()].find((seat) => trainOf(seat) === train);
}

/** "on your train". */
export function onTrain(train: TrainName, company: Company<Occupant>): string {
  const { players, viewer } = company;
  const owner = ownerOf(company, train);
  if (owner === undefined) return t`on the Mexican train`;
  const name = seatName(players, owner);
  return owner === viewer ? t`on your train` : t`on ${name}’s train`;
}
