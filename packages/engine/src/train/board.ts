// All of a hand that every seat can see, and how each action changes it.

import type { Objection } from '../reasons.ts';
import { seatsOf } from '../table.ts';
import {
  bears,
  highEnd,
  isDouble,
  otherEnd,
  pipsIn,
  tileOf,
  tilesOf,
  type Pip,
  type Tile,
} from '../tile.ts';
import { trainOf, type TrainAction, type TrainName, type TrainPlay } from './action.ts';
import type { TrainTable } from './rules.ts';

export interface Train {
  readonly name: TrainName;
  /** From the engine outwards. */
  readonly tiles: readonly Tile[];
  /** The number that it shows. */
  readonly end: Pip;
  readonly isMarked: boolean;
}

export interface Board {
  readonly table: TrainTable;
  readonly engine: Tile;
  /** Each seat's, and last the Mexican train. */
  readonly trains: readonly Train[];
  /** The trains that end in an open double, in the order that those were laid. */
  readonly openDoubles: readonly TrainName[];
  readonly sizes: readonly number[];
  readonly boneyardSize: number;
  readonly turn: number;
  /** How many turns have ended. */
  readonly turns: number;
  /** Whether the seat has used its right to draw. */
  readonly hasDrawn: boolean;
  /** Whether the seat is laying its train in its first turn, and so may lay more or stop. */
  readonly mayStop: boolean;
}

/** The engine of a hand, counted from 1. */
export function engineOf(table: TrainTable, hand: number): Tile {
  const pip = pipsIn(table.rules.set).at(-hand)!;
  return tileOf(pip, pip);
}

export function startBoard(table: TrainTable, hand: number, opener: number): Board {
  const engine = engineOf(table, hand);
  const { set, seats, tiles } = table.rules;
  const names: TrainName[] = [...seatsOf(table).map(trainOf), 'mexican'];
  return {
    table,
    engine,
    trains: names.map((name) => ({ name, tiles: [], end: highEnd(engine), isMarked: false })),
    openDoubles: [],
    sizes: seatsOf(table).map(() => tiles),
    boneyardSize: tilesOf(set).length - 1 - seats * tiles,
    turn: opener,
    turns: 0,
    hasDrawn: false,
    mayStop: false,
  };
}

/** Whether the seat to move is in a first turn that may lay a whole train. */
export function isFirstRound({ table, turns }: Board): boolean {
  return table.rules.start === 'train' && turns < table.seats;
}

/** The trains that a seat may play on, whatever it holds. */
export function trainsOpenTo(board: Board, seat: number): Train[] {
  const only = isFirstRound(board) ? trainOf(seat) : board.openDoubles[0];
  return board.trains.filter(({ name, isMarked }) =>
    only ? name === only : name === trainOf(seat) || name === 'mexican' || isMarked,
  );
}

export function playsFor(board: Board, seat: number, tiles: readonly Tile[]): TrainPlay[] {
  const open = trainsOpenTo(board, seat);
  return tiles.flatMap((tile) =>
    open
      .filter(({ end }) => bears(tile, end))
      .map(({ name }): TrainPlay => ({ kind: 'play', tile, arm: name })),
  );
}

/** The actions of the seat to move, if it holds these tiles. */
export function actionsOn(board: Board, tiles: readonly Tile[]): TrainAction[] {
  const plays = playsFor(board, board.turn, tiles);
  if (board.mayStop) return [...plays, { kind: 'stop' }];
  if (plays.length > 0) return plays;
  return [{ kind: board.hasDrawn || board.boneyardSize === 0 ? 'pass' : 'draw' }];
}

/** Why the seat to move cannot take an action, whatever it holds. */
export function publicObjection(board: Board, action: TrainAction): Objection | undefined {
  const { turn: seat, mayStop, hasDrawn, boneyardSize } = board;
  if (action.kind === 'stop') return mayStop ? undefined : { code: 'cannotStop' };
  if (action.kind === 'pass')
    return hasDrawn || boneyardSize === 0 ? undefined : { code: 'mustDraw', seat };
  if (action.kind === 'draw')
    return hasDrawn
      ? { code: 'hasDrawn' }
      : boneyardSize === 0
        ? { code: 'boneyardEmpty' }
        : undefined;
  const train = trainsOpenTo(board, seat).find(({ name }) => name === action.arm);
  if (!train) return { code: 'armClosed', arm: action.arm };
  return bears(action.tile, train.end)
    ? undefined
    : { code: 'armShows', arm: train.name, pip: train.end };
}

export function endTurn(board: Board): Board {
  const turn = (board.turn + 1) % board.table.seats;
  return { ...board, turn, turns: board.turns + 1, hasDrawn: false, mayStop: false };
}

/** A double is dead once every other tile with its number has been laid. */
function isDead({ table, trains }: Pick<Board, 'table' | 'trains'>, pip: Pip): boolean {
  const others = trains
    .flatMap(({ tiles }) => tiles)
    .filter((tile) => bears(tile, pip) && !isDouble(tile));
  return others.length === pipsIn(table.rules.set).length - 1;
}

/** Whether every tile that fits any train has been laid. */
export function isSpent({ table, engine, trains }: Board): boolean {
  const laid = [engine, ...trains.flatMap(({ tiles }) => tiles)];
  const bearing = pipsIn(table.rules.set).length;
  return trains.every(({ end }) => laid.filter((tile) => bears(tile, end)).length === bearing);
}

function afterPlay(board: Board, { tile, arm }: TrainPlay): Board {
  const { table, turn } = board;
  const trains = board.trains.map((train) =>
    train.name === arm
      ? {
          name: arm,
          tiles: [...train.tiles, tile],
          end: otherEnd(tile, train.end),
          isMarked: train.isMarked && arm !== trainOf(turn),
        }
      : train,
  );
  const isLive = (name: TrainName): boolean =>
    !isDead({ table, trains }, trains.find((each) => each.name === name)!.end);
  const goesAgain = isDouble(tile) && isLive(arm);
  const stillOpen = board.openDoubles.filter((name) => name !== arm && isLive(name));
  const sizes = board.sizes.with(turn, board.sizes[turn]! - 1);
  const openDoubles =
    goesAgain && table.rules.doubles === 'cover' ? [...stillOpen, arm] : stillOpen;
  const next = { ...board, trains, sizes, openDoubles, hasDrawn: false, mayStop: false };
  if (sizes[turn] === 0) return endTurn(next);
  if (goesAgain) return next;
  return isFirstRound(board) && !isDouble(tile) ? { ...next, mayStop: true } : endTurn(next);
}

/** The board after an action that is allowed. Where it leaves `mayStop`, the seat's tiles decide whether the turn goes on. */
export function advance(board: Board, action: TrainAction): Board {
  const { turn, sizes, trains } = board;
  switch (action.kind) {
    case 'play':
      return afterPlay(board, action);
    case 'draw':
      return {
        ...board,
        sizes: sizes.with(turn, sizes[turn]! + 1),
        boneyardSize: board.boneyardSize - 1,
        hasDrawn: true,
      };
    case 'pass':
      return endTurn({ ...board, trains: trains.with(turn, { ...trains[turn]!, isMarked: true }) });
    case 'stop':
      return endTurn(board);
  }
}
