import { isPlay, parseAction } from './action.ts';
import { InputError } from './errors.ts';
import { EMPTY_LINE, lay, misfit, openPips, pointsFor, type Line } from './line.ts';
import { seatsOf, sideOf, TABLES, type Table } from './table.ts';
import { bears, PIPS, TILES, type Pip, type Tile } from './tile.ts';
import type { View } from './view.ts';

/** What follows from a view. */
export interface Knowledge {
  readonly table: Table;
  readonly line: Line;
  readonly turn: number;
  /** Each side's total now, with this hand's counts. */
  readonly scores: readonly number[];
  /** How many tiles each seat holds. */
  readonly sizes: readonly number[];
  readonly boneyardSize: number;
  /** The tiles in other hands or the boneyard. */
  readonly unseen: readonly Tile[];
  /** The numbers that each seat's draws and passes prove it does not hold now. */
  readonly lacks: readonly (readonly Pip[])[];
}

/** For each number, how many of a seat's newest tiles could bear it. */
type Room = readonly number[];

function afterPlaying(room: Room, tile: Tile): Room {
  const newest = Math.min(...room.filter((_, pip) => bears(tile, pip as Pip)));
  return room.map((tiles) => (tiles >= newest ? Math.max(tiles - 1, 0) : tiles));
}

/** Throws `InputError` when the view's actions do not make a line. */
export function knowledgeOf(view: View): Knowledge {
  const table = TABLES[view.table];
  const sizes = seatsOf(table).map(() => table.handSize);
  const rooms: Room[] = sizes.map((size) => PIPS.map(() => size));
  const scores = [...view.scores];
  const laid = new Set<Tile>();
  let boneyardSize = TILES.length - table.seats * table.handSize;
  let line = EMPTY_LINE;
  let turn = view.opener;
  for (const [index, text] of view.actions.entries()) {
    const action = parseAction(text);
    if (isPlay(action)) {
      const reason = laid.has(action.tile) ? 'lays a tile twice' : misfit(line, action);
      if (reason) throw new InputError(`action ${index + 1}: "${text}" ${reason}`);
      line = lay(table, line, action);
      scores[sideOf(table, turn)]! += pointsFor(table, line);
      laid.add(action.tile);
      sizes[turn]!--;
      rooms[turn] = afterPlaying(rooms[turn]!, action.tile);
    } else {
      const open = openPips(line);
      const drawn = Number(action.kind === 'draw');
      rooms[turn] = PIPS.map((pip) => (open.includes(pip) ? 0 : rooms[turn]![pip]!) + drawn);
      sizes[turn]! += drawn;
      boneyardSize -= drawn;
    }
    if (action.kind !== 'draw') turn = (turn + 1) % table.seats;
  }
  const unseen = TILES.filter((tile) => !laid.has(tile) && !view.tiles.includes(tile));
  const lacks = rooms.map((room) => PIPS.filter((pip) => room[pip] === 0));
  return { table, line, turn, scores, sizes, boneyardSize, unseen, lacks };
}
