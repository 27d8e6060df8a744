import { formatAction } from '../action.ts';
import { IllegalAction } from '../errors.ts';
import { dealOut, type Deal } from '../hand.ts';
import type { Objection } from '../reasons.ts';
import type { ScoreEvent } from '../scoring.ts';
import { pipsOf, type Tile } from '../tile.ts';
import type { TrainAction } from './action.ts';
import {
  actionsOn,
  advance,
  endTurn,
  isFirstRound,
  playsFor,
  publicObjection,
  startBoard,
  type Board,
} from './board.ts';
import type { TrainTable } from './rules.ts';

/** Nothing scores before the end of a hand, so a step has no points and no events. */
export interface TrainStep {
  readonly seat: number;
  readonly action: TrainAction;
  readonly points: number;
  readonly events: readonly ScoreEvent[];
}

/** The first seat to go out, or a lock, which nobody wins. */
export type TrainOutcome =
  { readonly kind: 'domino'; readonly winner: number } | { readonly kind: 'tie' };

export interface TrainStart {
  readonly table: TrainTable;
  /** Counted from 1. */
  readonly number: number;
  /** Without the engine. */
  readonly order: readonly Tile[];
  readonly opener: number;
  readonly target: number;
  readonly startScores: readonly number[];
}

/** One hand, with every tile known. A seat is only ever given a view of it. */
export interface TrainHand extends TrainStart, Deal {
  readonly board: Board;
  readonly turn: number;
  readonly scores: readonly number[];
  readonly steps: readonly TrainStep[];
  readonly outcome?: TrainOutcome;
}

export function startTrainHand(start: TrainStart): TrainHand {
  const { table, number, order, opener, target, startScores } = start;
  const board = startBoard(table, number, opener);
  return {
    table,
    number,
    order,
    opener,
    target,
    startScores,
    ...dealOut(table, order),
    board,
    turn: opener,
    scores: startScores,
    steps: [],
  };
}

/** What these tiles cost when they are left in a hand. */
export function costOf(table: TrainTable, tiles: readonly Tile[]): number {
  return tiles.reduce(
    (sum, tile) => sum + (tile === '0-0' ? table.rules.doubleBlank : pipsOf(tile)),
    0,
  );
}

export function legalTrainActions({ board, held, turn, outcome }: TrainHand): TrainAction[] {
  return outcome ? [] : actionsOn(board, held[turn]!);
}

function objectionTo(hand: TrainHand, action: TrainAction): Objection | undefined {
  const { board, held, turn: seat, outcome } = hand;
  if (outcome) return { code: 'handOver' };
  if (action.kind === 'play' && !held[seat]!.includes(action.tile))
    return { code: 'notHeld', seat, tile: action.tile };
  const [play] =
    action.kind === 'draw' || action.kind === 'pass' ? playsFor(board, seat, held[seat]!) : [];
  return play
    ? { code: 'canPlay', seat, play: formatAction(play) }
    : publicObjection(board, action);
}

function outcomeOf({ board, held, boneyard, steps }: TrainHand): TrainOutcome | undefined {
  const out = steps.find(({ seat }) => held[seat]!.length === 0);
  if (out) return isFirstRound(board) ? undefined : { kind: 'domino', winner: out.seat };
  const isLocked =
    boneyard.length === 0 &&
    held.every(
      (tiles, seat) => board.trains[seat]!.isMarked && playsFor(board, seat, tiles).length === 0,
    );
  return isLocked ? { kind: 'tie' } : undefined;
}

/** The hand after an action by the seat to move. Throws `IllegalAction`, saying why. */
export function actOnTrains(hand: TrainHand, action: TrainAction): TrainHand {
  const objection = objectionTo(hand, action);
  if (objection)
    throw new IllegalAction({ code: 'illegal', action: formatAction(action), objection });
  const { table, turn: seat } = hand;
  const drawn = hand.boneyard.slice(0, Number(action.kind === 'draw'));
  const kept = hand.held[seat]!.filter((tile) => action.kind !== 'play' || tile !== action.tile);
  const moved = advance(hand.board, action);
  const board = moved.mayStop && playsFor(moved, seat, kept).length === 0 ? endTurn(moved) : moved;
  const next: TrainHand = {
    ...hand,
    board,
    turn: board.turn,
    held: hand.held.with(seat, [...kept, ...drawn]),
    boneyard: hand.boneyard.slice(drawn.length),
    steps: [...hand.steps, { seat, action, points: 0, events: [] }],
  };
  const outcome = board.turns > hand.board.turns && outcomeOf(next);
  if (!outcome) return next;
  return {
    ...next,
    outcome,
    scores: next.held.map((tiles, each) => hand.scores[each]! + costOf(table, tiles)),
  };
}
