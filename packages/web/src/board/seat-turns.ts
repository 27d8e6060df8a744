import {
  EMPTY_LINE,
  isPlay,
  lay,
  openPips,
  type AnyAction,
  type Pip,
  type ScoreEvent,
  type Step,
  type Table,
  type Tile,
} from '@boneyard/engine';

/** One seat's draws, and the action that ended its turn if that has come. */
export interface SeatTurn {
  readonly seat: number;
  readonly drawn: number;
  /** The tiles laid before that action, where a turn can lay several. */
  readonly earlier?: readonly Tile[];
  readonly ending?: AnyAction;
  /** The numbers that were open. */
  readonly open: readonly Pip[];
  readonly events: readonly ScoreEvent[];
}

export function turnsOf({ game, steps }: { game: Table; steps: readonly Step[] }): SeatTurn[] {
  const turns: SeatTurn[] = [];
  let line = EMPTY_LINE;
  for (const { seat, action, events } of steps) {
    const drawn = turns.length > 0 && !turns.at(-1)!.ending ? turns.pop()!.drawn : 0;
    const turn = { seat, drawn, open: openPips(line).toSorted(), events };
    turns.push(
      action.kind === 'draw' ? { ...turn, drawn: drawn + 1 } : { ...turn, ending: action },
    );
    if (isPlay(action)) line = lay(game, line, action);
  }
  return turns;
}
