// Release 1.0.0 described a table by these fields, and programs still read and set them.

import { differences, type House, type Rules } from './rules.ts';
import { LISTINGS, type Listing, type TableId } from './tables.ts';

interface TableFields {
  readonly seats: number;
  readonly sides: number;
  readonly handSize: number;
  readonly draws: boolean;
  readonly countsFives: boolean;
  readonly hasSpinner: boolean;
  /** Whether later hands are opened by the last winner or its partner. */
  readonly winnerOpens: boolean;
  readonly lockPaysDifference: boolean;
}

/** A named table with the rules in force at it, house rules included. */
export interface Table extends Listing, TableFields {
  readonly id: TableId;
  readonly house: House;
}

function fieldsOf(rules: Rules): TableFields {
  return {
    seats: rules.seats,
    sides: rules.partners ? 2 : rules.seats,
    handSize: rules.tiles,
    draws: rules.draw,
    countsFives: rules.count === 'fives',
    hasSpinner: rules.spinner,
    winnerOpens: rules.lead === 'winner' || rules.lead === 'winning-side',
    lockPaysDifference: rules.award === 'difference',
  };
}

function rulesFrom(fields: TableFields): House {
  return {
    seats: fields.seats,
    partners: fields.sides < fields.seats,
    tiles: fields.handSize,
    draw: fields.draws,
    count: fields.countsFives ? 'fives' : 'none',
    spinner: fields.hasSpinner,
    lead: fields.winnerOpens ? 'winner' : 'heaviest',
    award: fields.lockPaysDifference ? 'difference' : 'others',
  };
}

/** The tables whose fields are known to follow from their rules. */
const derived = new WeakSet<Table>();

export function makeTable(id: TableId, listing: Listing, rules: Rules): Table {
  const table = {
    id,
    ...listing,
    ...fieldsOf(rules),
    rules,
    house: differences(rules, listing.rules),
  };
  derived.add(table);
  return table;
}

/** Brings the rules into line with a table whose fields a program has set by hand. */
export function withRules(table: Table): Table {
  if (derived.has(table)) return table;
  const listing: Listing = LISTINGS[table.id] ?? LISTINGS['classic-block'];
  const rules = table.rules ?? listing.rules;
  const edits = differences(
    { ...rules, ...rulesFrom(table) },
    { ...rules, ...rulesFrom(fieldsOf(rules)) },
  );
  return makeTable(table.id, { ...listing, target: table.target }, { ...rules, ...edits });
}
