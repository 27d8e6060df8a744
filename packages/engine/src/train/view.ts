import * as v from 'valibot';
import { formatAction } from '../action.ts';
import { impossible, InputError } from '../errors.ts';
import type { Seen } from '../game.ts';
import {
  conform,
  demand,
  fields,
  listOf,
  natural,
  parsedText,
  targetSchema,
  tileList,
} from '../schema.ts';
import { tableOf } from '../table.ts';
import { tilesOf, type Pip, type Tile } from '../tile.ts';
import { drawnBy, inViewOrder } from '../view.ts';
import { parseTrainAction, trainOf, type TrainAction, type TrainName } from './action.ts';
import { actionsOn, advance, endTurn, publicObjection, startBoard, type Board } from './board.ts';
import type { TrainHand } from './hand.ts';
import { TRAIN_ID, type TrainRules, type TrainTable } from './rules.ts';

/** All that one seat knows, as a request of the bot protocol. */
export interface TrainView {
  readonly table: typeof TRAIN_ID;
  /** Without them, the table's own apply. */
  readonly rules?: Partial<TrainRules>;
  readonly target: number;
  /** Counted from 1. */
  readonly hand: number;
  /** Each seat's total when this hand began. */
  readonly scores: readonly number[];
  readonly seat: number;
  readonly opener: number;
  readonly tiles: readonly Tile[];
  readonly actions: readonly string[];
  readonly legal: readonly string[];
  /** This and the fields below save a bot from replaying `actions`. Our players ignore them. */
  readonly ends?: Readonly<Partial<Record<TrainName, Pip>>>;
  readonly marked?: readonly number[];
  readonly sizes?: readonly number[];
  readonly drawn?: readonly Tile[];
}

export const trainTableOf = (
  name: Pick<TrainView, 'rules'> & { house?: Partial<TrainRules> },
): TrainTable => tableOf({ ...name, table: TRAIN_ID }) as TrainTable;

/** An action with the seat that took it, and the board just before. */
export interface TrainTurn {
  readonly seat: number;
  readonly action: TrainAction;
  readonly before: Board;
}

/**
 * The board after a hand's actions, when `turn` is to move. A first turn that ended by itself shows
 * only in what follows it. Throws `InputError` for an action that no seat could have taken.
 */
export function replayTrains(
  table: TrainTable,
  { hand, opener, actions, turn }: Pick<Seen, 'hand' | 'opener' | 'actions' | 'turn'>,
): { board: Board; turns: TrainTurn[] } {
  let board = startBoard(table, hand, opener);
  const unlaid = new Set(tilesOf(table.rules.set).filter((tile) => tile !== board.engine));
  const turns = actions.map((text, index) => {
    const action = parseTrainAction(text);
    const goesOn =
      action.kind === 'stop' || (action.kind === 'play' && action.arm === trainOf(board.turn));
    const before = board.mayStop && !goesOn ? endTurn(board) : board;
    const isLaid = action.kind === 'play' && !unlaid.delete(action.tile);
    const objection = isLaid ? ({ code: 'alreadyLaid' } as const) : publicObjection(before, action);
    if (objection) throw impossible(index, text, objection);
    board = advance(before, action);
    return { seat: before.turn, action, before };
  });
  return { board: board.mayStop && board.turn !== turn ? endTurn(board) : board, turns };
}

function viewAt(
  board: Board,
  seen: Omit<Seen, 'forced' | 'extra' | 'turn'>,
  isOver = false,
): Omit<Required<TrainView>, 'drawn'> {
  const { hand, target, scores, seat, opener, tiles, actions } = seen;
  const { table, trains, sizes } = board;
  return {
    table: table.id,
    rules: table.rules,
    target,
    hand,
    scores,
    seat,
    opener,
    tiles: inViewOrder(tiles),
    actions,
    legal:
      seat === board.turn && !isOver ? inViewOrder(actionsOn(board, tiles).map(formatAction)) : [],
    ends: Object.fromEntries(trains.map(({ name, end }) => [name, end])),
    marked: trains.flatMap(({ isMarked }, owner) => (isMarked ? owner : [])),
    sizes,
  };
}

export function trainViewOf(hand: TrainHand, seat: number = hand.turn): Required<TrainView> {
  const { number, target, startScores: scores, opener, board, outcome } = hand;
  const actions = hand.steps.map((step) => formatAction(step.action));
  const seen = { hand: number, target, scores, seat, opener, tiles: hand.held[seat]!, actions };
  return { ...viewAt(board, seen, outcome !== undefined), drawn: drawnBy(hand, seat) };
}

export function trainViewFrom(table: TrainTable, seen: Seen): TrainView {
  return viewAt(replayTrains(table, seen).board, seen);
}

const actionList = listOf(parsedText((text) => formatAction(parseTrainAction(text)), 'An action.'));
/** Every tile drawn and laid, with a round of passes after each. */
const MAX_ACTIONS = 1000;

const viewSchema = fields({
  rules: v.optional(v.unknown()),
  target: targetSchema,
  hand: natural,
  scores: listOf(natural),
  seat: natural,
  opener: natural,
  tiles: tileList,
  actions: v.pipe(actionList, v.maxLength(MAX_ACTIONS, 'has more than a hand can hold')),
  legal: actionList,
});

/** Checks a request of the bot protocol, and gives it as `trainViewOf` would. */
export function parseTrainView(data: unknown): TrainView {
  const { rules, ...view } = conform(viewSchema, data);
  const table = trainTableOf({ rules: rules as TrainRules });
  const { seats, maxTarget } = table;
  if (view.target > maxTarget)
    throw new InputError({ code: 'targetRange', given: view.target, max: maxTarget });
  demand(
    view.hand >= 1 && view.hand <= view.target,
    `hand: this match has hands 1 to ${view.target}`,
  );
  demand(view.seat < seats, `seat: this table has seats 0 to ${seats - 1}`);
  demand(view.opener < seats, `opener: this table has seats 0 to ${seats - 1}`);
  demand(view.scores.length === seats, `scores: this table has ${seats} seats`);

  const { board } = replayTrains(table, { ...view, turn: view.seat });
  const laid = [board.engine, ...board.trains.flatMap(({ tiles }) => tiles)];
  const size = board.sizes[view.seat]!;
  demand(board.turn === view.seat, `seat: after these actions, seat ${board.turn} is to move`);
  demand(size > 0 && Math.min(...board.sizes) >= 0, 'actions: the hand is already over');
  demand(view.tiles.length === size, `tiles: after these actions, the seat holds ${size}`);
  demand(
    tilesOf(table.rules.set).filter((tile) => view.tiles.includes(tile) && !laid.includes(tile))
      .length === size,
    'tiles: one is listed twice, is not in the set, or is already laid',
  );
  const checked = viewAt(board, view);
  demand(
    String(inViewOrder([...new Set(view.legal)])) === String(checked.legal),
    `legal: the rules allow ${checked.legal.join(', ')}`,
  );
  return checked;
}
