import { formatAction } from './action.ts';
import { legalActions, type Hand } from './hand.ts';
import type { TableId } from './table.ts';
import type { Tile } from './tile.ts';

/** All that one seat knows, as a request of the bot protocol. */
export interface View {
  readonly table: TableId;
  readonly target: number;
  /** Each side's total when this hand began. */
  readonly scores: readonly number[];
  readonly seat: number;
  readonly opener: number;
  readonly forced: boolean;
  readonly tiles: readonly Tile[];
  readonly actions: readonly string[];
  readonly legal: readonly string[];
}

/** The lists are sorted, so that not even their order tells how the tiles were dealt. */
export function viewOf(hand: Hand, seat: number = hand.turn): View {
  return {
    table: hand.table.id,
    target: hand.target,
    scores: hand.startScores,
    seat,
    opener: hand.opener,
    forced: hand.forced,
    tiles: hand.held[seat]!.toSorted().toReversed(),
    actions: hand.steps.map((step) => formatAction(step.action)),
    legal: seat === hand.turn ? legalActions(hand).map(formatAction).toSorted().toReversed() : [],
  };
}
