import { lineOf, ownersOf, stepsOf, traitsOf, type Projection } from '@boneyard/dealer';
import { sideOf, tableOf, type Line, type Step, type Table } from '@boneyard/engine';
import type { Face } from '../../board/Avatar.tsx';
import { faceOf, seatName, sideName } from '../../i18n/names.ts';
import { nextPersonIn } from '../../match/turn.ts';

/** A projection, with what every part of the screen derives from it. */
export interface Situation extends Projection {
  readonly game: Table;
  readonly traits: ReturnType<typeof traitsOf>;
  readonly steps: readonly Step[];
  readonly line: Line;
  /** The seat that is called "You". People who share a device all go by their names. */
  readonly viewer?: number;
  /** The seat at the near edge of the table. */
  readonly near: number;
  faceOf(seat: number): Face;
  seatName(seat: number): string;
  sideName(side: number): string;
  isOurs(side: number): boolean;
}

export function situationOf(projection: Projection): Situation {
  const game = tableOf(projection);
  const traits = traitsOf(projection.mode);
  const isShared = traits.sharesDevice;
  const viewer = isShared ? undefined : projection.seat;
  const owners = ownersOf(projection);
  return {
    ...projection,
    game,
    traits,
    steps: stepsOf(projection),
    line: lineOf(projection),
    viewer,
    near: projection.seat ?? (isShared ? nextPersonIn(projection) : 0),
    faceOf: (seat) => faceOf(owners, seat),
    seatName: (seat) => seatName(game, owners, seat, viewer),
    sideName: (side) => sideName(game, owners, side, viewer),
    isOurs: (side) => viewer !== undefined && sideOf(game, viewer) === side,
  };
}

export interface SituationProps {
  readonly situation: Situation;
}
