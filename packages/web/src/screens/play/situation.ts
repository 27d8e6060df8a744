import { ownersOf, stepsOf, traitsOf, type Projection } from '@boneyard/dealer';
import { sideOf, tableOf, type AnyHand, type AnyTable } from '@boneyard/engine';
import type { Face } from '../../board/Avatar.tsx';
import type { SeatTurn } from '../../board/seat-turns.ts';
import { faceOf, seatName, sideName, type Company, type Occupant } from '../../i18n/names.ts';
import { nextPersonIn } from '../../match/turn.ts';

type Steps = readonly AnyHand['steps'][number][];

/** A projection, with what every part of the screen derives from it. */
export interface Situation extends Projection, Company<Occupant> {
  readonly game: AnyTable;
  readonly traits: ReturnType<typeof traitsOf>;
  readonly steps: Steps;
  readonly turns: readonly SeatTurn[];
  /** The seat at the near edge of the table. */
  readonly near: number;
  faceOf(seat: number): Face;
  seatName(seat: number): string;
  sideName(side: number): string;
  isOurs(side: number): boolean;
}

export function situationOf(
  projection: Projection,
  turnsOf: (steps: Steps) => SeatTurn[],
): Situation {
  const game = tableOf(projection);
  const traits = traitsOf(projection.mode);
  const isShared = traits.sharesDevice;
  // People who share a device all go by their names.
  const viewer = isShared ? undefined : projection.seat;
  const owners = ownersOf(projection);
  const steps = stepsOf(projection);
  return {
    ...projection,
    game,
    players: owners,
    traits,
    steps,
    turns: turnsOf(steps),
    viewer,
    near: projection.seat ?? (isShared ? nextPersonIn(projection) : 0),
    faceOf: (seat) => faceOf(owners, seat),
    seatName: (seat) => seatName(owners, seat, viewer),
    sideName: (side) => sideName(game, owners, side, viewer),
    isOurs: (side) => viewer !== undefined && sideOf(game, viewer) === side,
  };
}

export interface SituationProps {
  readonly situation: Situation;
}
