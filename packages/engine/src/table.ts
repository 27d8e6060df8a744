import type { Action } from './action.ts';
import { InputError } from './errors.ts';
import { conformHouse, type AnyHouse } from './house.ts';
import { conflictsOf, differences, type House, type Rules } from './rules.ts';
import {
  LINE_TABLE_IDS,
  LISTINGS,
  TABLE_IDS,
  type LineTableId,
  type Listing,
  type TableId,
} from './tables.ts';
import { TRAIN_ID, trainTableWith, type TrainRules, type TrainTable } from './train/rules.ts';

/** A named table of a line game, with the rules in force at it, house rules included. */
export interface Table extends Listing {
  readonly game: 'line';
  readonly id: LineTableId;
  readonly house: House;
  readonly seats: number;
  readonly sides: number;
  readonly maxTarget: number;
}

export type AnyTable = Table | TrainTable;

export const MAX_TARGET = 1000;

function makeTable(id: LineTableId, rules: Rules): Table {
  const listing = LISTINGS[id];
  const { seats, partners } = rules;
  const house = differences(rules, listing.rules);
  const sides = partners ? 2 : seats;
  return { game: 'line', id, ...listing, rules, house, seats, sides, maxTarget: MAX_TARGET };
}

/** The tables of the line games. */
export const TABLES = Object.fromEntries(
  LINE_TABLE_IDS.map((id) => [id, makeTable(id, LISTINGS[id].rules)]),
) as Readonly<Record<LineTableId, Table>>;

/** Finds a table by its id, in any letter case. */
export function parseTable(text: string): AnyTable {
  const id = TABLE_IDS.find((known) => known === text.trim().toLowerCase());
  if (!id) throw new InputError({ code: 'unknownTable', name: text });
  return id === TRAIN_ID ? trainTableWith({}) : TABLES[id];
}

/** How a record, a view or a projection names its table. */
export interface TableName {
  readonly table: TableId;
  readonly house?: AnyHouse;
  readonly rules?: AnyHouse;
}

function lineTableWith(named: Table, changes: House): Table {
  const rules = { ...named.rules, ...changes };
  const [conflict] = conflictsOf(rules);
  if (conflict) throw new InputError({ code: 'ruleConflict', conflict: conflict.code, rules });
  const table = makeTable(named.id, rules);
  return hasHouseRules(table) ? table : named;
}

/** The table with these rules in force. Throws `InputError` for rules that are not allowed. */
export function tableOf(name: TableName & { readonly table: LineTableId }): Table;
export function tableOf(name: TableName): AnyTable;
export function tableOf({ table: id, house, rules: stated }: TableName): AnyTable {
  const named = parseTable(id);
  const changes = stated ?? house;
  if (changes === undefined || changes === named.rules) return named;
  const checked = conformHouse(changes, named.id);
  return named.game === 'line'
    ? lineTableWith(named, checked as House)
    : trainTableWith(checked as TrainRules);
}

/** For what only the line games have. Throws `InputError` for another game's table. */
export function lineTableOf(name: TableName): Table {
  const table = tableOf(name);
  if (table.game !== 'line') throw new InputError({ code: 'lineOnly' });
  return table;
}

export function hasHouseRules(table: AnyTable): boolean {
  return Object.keys(table.house).length > 0;
}

export function hasPartners(table: AnyTable): boolean {
  return table.sides < table.seats;
}

export function sideOf(table: AnyTable, seat: number): number {
  return seat % table.sides;
}

export function seatsOf(table: AnyTable): number[] {
  return Array.from({ length: table.seats }, (_, seat) => seat);
}

export function sidesOf(table: AnyTable): number[] {
  return seatsOf(table).slice(0, table.sides);
}

/** The seat that acts after this seat's action. */
export function seatAfter(table: Table, seat: number, action: Action): number {
  const seatsOn = { open: 1, play: 1, pass: 1, draw: 0, defer: 2 }[action.kind];
  return (seat + seatsOn) % table.seats;
}

/** The target that was chosen, or else the table's usual one. */
export function targetOf(choice: { readonly table: TableId; readonly target?: number }): number {
  return choice.target ?? parseTable(choice.table).target;
}
