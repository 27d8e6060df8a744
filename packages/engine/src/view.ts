import { formatAction, type Arm } from './action.ts';
import { legalActions, type EarlierHand, type Hand } from './hand.ts';
import type { Line } from './line.ts';
import type { House } from './rules.ts';
import type { AnyTable } from './table.ts';
import type { LineTableId } from './tables.ts';
import type { Pip, Tile } from './tile.ts';

/** All that one seat knows, as a request of the bot protocol. */
export interface View {
  readonly table: LineTableId;
  /** Without them, the table's own apply. */
  readonly rules?: House;
  readonly target: number;
  /** What this hand's winner gets on top of the award. */
  readonly extra?: number;
  /** Each side's total when this hand began. */
  readonly scores: readonly number[];
  readonly seat: number;
  readonly opener: number;
  readonly forced: boolean;
  readonly tiles: readonly Tile[];
  readonly actions: readonly string[];
  readonly legal: readonly string[];
  /** The newest finished hands of the match, oldest first. */
  readonly earlier?: readonly EarlierHand[];
  /** The last three spare a bot the replay. Our players do without them. */
  readonly ends?: Readonly<Partial<Record<Arm, Pip>>>;
  readonly sizes?: readonly number[];
  readonly drawn?: readonly Tile[];
}

/** The order of a view's lists: highest first. */
export function inViewOrder<T extends string>(texts: readonly T[]): T[] {
  return texts.toSorted().toReversed();
}

export function endsOf(line: Line): NonNullable<View['ends']> {
  return Object.fromEntries(line.ends.map((end) => [end.arm, end.pip]));
}

export function drawnBy(
  {
    table,
    order,
    steps,
  }: {
    table: AnyTable;
    order: readonly Tile[];
    steps: readonly { seat: number; action: { kind: string } }[];
  },
  seat: number,
): Tile[] {
  const drawers = steps.filter((step) => step.action.kind === 'draw').map((step) => step.seat);
  return order.slice(table.seats * table.rules.tiles).filter((_, index) => drawers[index] === seat);
}

/** The lists are sorted, so that not even their order tells how the tiles were dealt. */
export function viewOf(
  hand: Hand,
  seat: number = hand.turn,
): View & Required<Omit<View, 'earlier'>> {
  return {
    table: hand.table.id,
    rules: hand.table.rules,
    target: hand.target,
    extra: hand.extras.firstHands + hand.extras.carry,
    scores: hand.startScores,
    seat,
    opener: hand.opener,
    forced: hand.forced,
    tiles: inViewOrder(hand.held[seat]!),
    actions: hand.steps.map((step) => formatAction(step.action)),
    legal: seat === hand.turn ? inViewOrder(legalActions(hand).map(formatAction)) : [],
    ...(hand.earlier && { earlier: hand.earlier }),
    ends: endsOf(hand.line),
    sizes: hand.held.map((tiles) => tiles.length),
    drawn: drawnBy(hand, seat),
  };
}
