import * as v from 'valibot';
import { formatAction } from './action.ts';
import { InputError } from './errors.ts';
import { gameOf, type AnyHand } from './games.ts';
import { conformHouse, houseSchema } from './house.ts';
import type { AnyMatch } from './match.ts';
import {
  conform,
  fields,
  hexSchema,
  listOf,
  parseJson,
  tableSchema,
  targetSchema,
  wholeNumber,
} from './schema.ts';
import { hash, MAX_CUT, MAX_HANDS } from './shuffle.ts';
import { hasHouseRules, parseTable, tableOf, type AnyTable } from './table.ts';
import { pipsIn } from './tile.ts';

const RECORD_VERSION = 3;
export const MAX_RECORD_BYTES = 5 * 1024 * 1024;

const text = v.string('must be text');
const flag = v.optional(v.boolean('must be true or false'));
const ordinal = v.pipe(wholeNumber, v.minValue(1, 'is counted from 1'));

export const playerSchema = fields({
  name: text,
  bot: v.optional(text),
  build: v.optional(text),
  changes: v.optional(
    listOf(
      fields({
        hand: ordinal,
        action: ordinal,
        bot: v.optional(text),
        build: v.optional(text),
        name: v.optional(text),
      }),
    ),
  ),
});

const handSchema = fields({
  seal: hexSchema,
  seed: hexSchema,
  actions: listOf(v.pipe(text, v.description('An action, in the words of the table’s game.'))),
  scores: listOf(wholeNumber),
});

export const recordSchema = fields({
  format: v.literal('boneyard-match'),
  version: v.pipe(ordinal, v.maxValue(RECORD_VERSION)),
  table: tableSchema,
  house: v.optional(houseSchema),
  target: targetSchema,
  cut: v.pipe(
    text,
    v.description(`At most ${MAX_CUT} code points, hashed exactly as they are.`),
    v.check((cut) => Array.from(cut).length <= MAX_CUT, `is longer than ${MAX_CUT} characters`),
  ),
  players: listOf(playerSchema),
  hands: v.pipe(listOf(handSchema), v.maxLength(MAX_HANDS, `has more than ${MAX_HANDS} hands`)),
  assisted: flag,
  public: flag,
});

export type MatchRecord = v.InferOutput<typeof recordSchema>;
export type Player = v.InferOutput<typeof playerSchema>;

export function checkRecordSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) throw new InputError({ code: 'tooLarge' });
}

const headSchema = fields({
  format: v.optional(v.unknown()),
  version: v.optional(v.unknown()),
  table: v.optional(v.unknown()),
  house: v.optional(v.unknown()),
});

/** The faults that a player is likely to meet come first, each with a reason of its own. */
function checkHead(data: unknown): void {
  const { format, version, table, house } = conform(headSchema, data);
  if (format !== 'boneyard-match') throw new InputError({ code: 'notARecord' });
  if (typeof version === 'number' && version > RECORD_VERSION) {
    throw new InputError({ code: 'newerVersion' });
  }
  const named = typeof table === 'string' && parseTable(table);
  if (named && house !== undefined) conformHouse(house, named.id);
}

function badField(path: string, detail: string): InputError {
  return new InputError({ code: 'field', path, missing: false, detail });
}

/** Each game's actions that have been read, as we write them. A backup holds millions of a few kinds. */
const tidyActions = { line: new Map<string, string>(), train: new Map<string, string>() };

function tidyHand(table: AnyTable, hand: RecordedHand, index: number): RecordedHand {
  const known = tidyActions[table.game];
  const actions = hand.actions.map((written, at) => {
    try {
      const tidy = known.get(written) ?? formatAction(gameOf(table).parseAction(written));
      if (tidy === written) known.set(written, tidy);
      return tidy;
    } catch (error) {
      throw badField(`hands[${index}].actions[${at}]`, (error as InputError).message);
    }
  });
  return { ...hand, actions };
}

function checkAgainstTable(record: MatchRecord, table: AnyTable): void {
  const { id, seats, sides, rules } = table;
  if (record.players.length !== seats) {
    throw badField('players', `${id} has ${seats} seats, not ${record.players.length}`);
  }
  const highest = pipsIn(rules.set).at(-1)!;
  for (const [index, { actions, scores }] of record.hands.entries()) {
    if (scores.length !== sides)
      throw badField(`hands[${index}].scores`, `${id} has ${sides} sides`);
    // An action that lays a tile starts with its higher end.
    const stray = actions.findIndex((action) => Number.parseInt(action, 10) > highest);
    if (stray >= 0) {
      const detail = `"${actions[stray]}" is not an action here: the numbers go up to ${highest}`;
      throw badField(`hands[${index}].actions[${stray}]`, detail);
    }
  }
}

/** Checks a record's form, not its truth. Throws `InputError` with the path of the field. */
export function conformRecord(data: unknown): MatchRecord {
  checkHead(data);
  const record = conform(recordSchema, data);
  const table = tableOf(record);
  // Release 1.0.0 would ignore the house rules, so the record would mean two things.
  if (record.version === 1 && hasHouseRules(table))
    throw new InputError({ code: 'houseInVersion1' });
  const { recordVersion } = gameOf(table);
  // The line games had a version before house rules.
  if (record.version < recordVersion && recordVersion > 2)
    throw badField('version', `must be ${recordVersion} at ${table.id}`);
  const tidied = {
    ...record,
    hands: record.hands.map((hand, index) => tidyHand(table, hand, index)),
  };
  checkAgainstTable(tidied, table);
  return tidied;
}

export function parseRecord(json: string): MatchRecord {
  checkRecordSize(json.length);
  return conformRecord(parseJson(json));
}

export function formatRecord(record: MatchRecord): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}

export interface RecordDetails {
  readonly players: readonly Player[];
  readonly assisted?: boolean;
  readonly public?: boolean;
  /** Only giving up reveals the seed of an unfinished hand. */
  readonly givenUp?: boolean;
}

export type RecordedHand = MatchRecord['hands'][number];

export function recordHand(hand: AnyHand, seed: string): RecordedHand {
  const actions = hand.steps.map((step) => formatAction(step.action));
  return { seal: hash(seed), seed, actions, scores: [...hand.scores] };
}

export function recordOf(match: AnyMatch, details: RecordDetails): MatchRecord {
  const { table } = match;
  return {
    format: 'boneyard-match',
    version: gameOf(table).recordVersion,
    table: table.id,
    ...(hasHouseRules(table) && { house: table.house }),
    target: match.target,
    cut: match.cut,
    players: [...details.players],
    hands: match.hands
      .filter((hand) => hand.outcome || details.givenUp)
      .map((hand, index) => recordHand(hand, match.seeds[index]!)),
    ...(details.assisted && { assisted: true }),
    ...(details.public && { public: true }),
  };
}

type Place = { readonly hand: number; readonly action: number };

function isAfter(a: Place, b: Place): boolean {
  return a.hand > b.hand || (a.hand === b.hand && a.action > b.action);
}

/** The computer in charge of a seat at an action, both counted from 1. A person has no `bot`. */
export function botAt(player: Player, hand: number, action: number): Pick<Player, 'bot' | 'build'> {
  const now = { hand, action };
  let inForce: Place & Pick<Player, 'bot' | 'build'> = { ...player, hand: 0, action: 0 };
  for (const change of player.changes ?? []) {
    if (!isAfter(change, now) && !isAfter(inForce, change)) inForce = change;
  }
  return { bot: inForce.bot, build: inForce.build };
}

/** Whether the seat's last person chose an action, and not a stand-in or someone before them. */
export function isOwnAction(player: Player, hand: number, action: number): boolean {
  const arrival = player.changes?.findLast(({ name }) => name !== undefined);
  if (arrival && isAfter(arrival, { hand, action })) return false;
  return player.bot !== undefined || botAt(player, hand, action).bot === undefined;
}
