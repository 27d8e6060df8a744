import { isPlay, type Step, type Tile } from '@boneyard/engine';

export type Place = 'near' | 'left' | 'far' | 'right';

/** The places in the order of play, when play goes to the left. */
const CLOCKWISE: Record<number, readonly Place[]> = {
  2: ['near', 'far'],
  3: ['near', 'left', 'right'],
  4: ['near', 'left', 'far', 'right'],
};

export function placeOf(seat: number, seats: number, viewer: number, playsRight: boolean): Place {
  const after = playsRight ? viewer - seat : seat - viewer;
  return CLOCKWISE[seats]![(after + seats) % seats]!;
}

/** A seat's latest turn: how many tiles it drew, and how the turn ended, if it has. */
export interface Turn {
  readonly drawn: number;
  readonly laid?: Tile;
  readonly ending?: 'pass' | 'defer';
}

export function lastTurnOf(steps: readonly Step[], seat: number): Turn | undefined {
  const end = steps.findLastIndex((step) => step.seat === seat);
  if (end < 0) return undefined;
  const { action } = steps[end]!;
  const drawsEnd = action.kind === 'draw' ? end + 1 : end;
  const start = steps.findLastIndex(
    (step, index) => index < drawsEnd && (step.seat !== seat || step.action.kind !== 'draw'),
  );
  const drawn = drawsEnd - start - 1;
  if (isPlay(action)) return { drawn, laid: action.tile };
  return action.kind === 'draw' ? { drawn } : { drawn, ending: action.kind };
}
