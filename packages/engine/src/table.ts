import type { Action } from './action.ts';
import { InputError } from './errors.ts';
import { conformHouse } from './house.ts';
import { conflictsOf, differences, type House, type Rules } from './rules.ts';
import { LISTINGS, TABLE_IDS, type Listing, type TableId } from './tables.ts';

/** A named table with the rules in force at it, house rules included. */
export interface Table extends Listing {
  readonly id: TableId;
  readonly house: House;
  readonly seats: number;
  readonly sides: number;
}

function makeTable(id: TableId, rules: Rules): Table {
  const listing = LISTINGS[id];
  const { seats, partners } = rules;
  const house = differences(rules, listing.rules);
  return { id, ...listing, rules, house, seats, sides: partners ? 2 : seats };
}

export const MAX_TARGET = 1000;

export const TABLES = Object.fromEntries(
  TABLE_IDS.map((id) => [id, makeTable(id, LISTINGS[id].rules)]),
) as Readonly<Record<TableId, Table>>;

/** Finds a table by its id, in any letter case. */
export function parseTable(text: string): Table {
  const id = TABLE_IDS.find((known) => known === text.trim().toLowerCase());
  if (!id) throw new InputError({ code: 'unknownTable', name: text });
  return TABLES[id];
}

/** How a record, a view or a projection names its table. */
export interface TableName {
  readonly table: TableId;
  readonly house?: House;
  readonly rules?: House;
}

/** The table with these rules in force. Throws `InputError` for rules that are not allowed. */
export function tableOf({ table: id, house, rules: stated }: TableName): Table {
  const named = parseTable(id);
  const changes = stated ?? house;
  if (changes === undefined || changes === named.rules) return named;
  const rules = { ...named.rules, ...conformHouse(changes) };
  const [conflict] = conflictsOf(rules);
  if (conflict) throw new InputError({ code: 'ruleConflict', conflict: conflict.code, rules });
  const table = makeTable(named.id, rules);
  return hasHouseRules(table) ? table : named;
}

export function hasHouseRules(table: Table): boolean {
  return Object.keys(table.house).length > 0;
}

export function sideOf(table: Table, seat: number): number {
  return seat % table.sides;
}

export function seatsOf(table: Table): number[] {
  return Array.from({ length: table.seats }, (_, seat) => seat);
}

export function sidesOf(table: Table): number[] {
  return seatsOf(table).slice(0, table.sides);
}

/** The seat that acts after this seat's action. */
export function seatAfter(table: Table, seat: number, action: Action): number {
  const seatsOn = { open: 1, play: 1, pass: 1, draw: 0, defer: 2 }[action.kind];
  return (seat + seatsOn) % table.seats;
}

/** The target that was chosen, or else the table's usual one. */
export function targetOf(choice: { readonly table: TableId; readonly target?: number }): number {
  return choice.target ?? TABLES[choice.table].target;
}
