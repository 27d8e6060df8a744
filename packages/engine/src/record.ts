import * as v from 'valibot';
import { formatAction } from './action.ts';
import { InputError } from './errors.ts';
import type { Match } from './match.ts';
import {
  actionSchema,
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
import { TABLES } from './table.ts';

const RECORD_VERSION = 1;
export const MAX_RECORD_BYTES = 5 * 1024 * 1024;

/** Far more than a match can see, and few enough to look up at every action. */
const MAX_CHANGES = 200;

const text = v.string('must be text');
const flag = v.optional(v.boolean('must be true or false'));
const ordinal = v.pipe(wholeNumber, v.minValue(1, 'is counted from 1'));

export const playerSchema = fields({
  name: text,
  bot: v.optional(text),
  build: v.optional(text),
  changes: v.optional(
    v.pipe(
      listOf(fields({ hand: ordinal, action: ordinal, bot: text, build: text })),
      v.maxLength(MAX_CHANGES, `has more than ${MAX_CHANGES} entries`),
    ),
  ),
});

const handSchema = fields({
  seal: hexSchema,
  seed: hexSchema,
  actions: listOf(actionSchema),
  scores: listOf(wholeNumber),
});

export const recordSchema = fields({
  format: v.literal('boneyard-match', 'must be "boneyard-match": this is not a match record'),
  version: v.pipe(
    ordinal,
    v.maxValue(RECORD_VERSION, 'is newer than this release reads: update Boneyard to open it'),
  ),
  table: tableSchema,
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
  if (bytes > MAX_RECORD_BYTES) throw new InputError('it is larger than the limit of 5 MB');
}

/** Checks a record's form, not its truth. Throws `InputError` with the path of the field. */
export function conformRecord(data: unknown): MatchRecord {
  const record = conform(recordSchema, data);
  const { id, seats, sides } = TABLES[record.table];
  if (record.players.length !== seats) {
    throw new InputError(`players: ${id} has ${seats} seats, not ${record.players.length}`);
  }
  const index = record.hands.findIndex((hand) => hand.scores.length !== sides);
  if (index >= 0) throw new InputError(`hands[${index}].scores: ${id} has ${sides} sides`);
  return record;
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

export function recordOf(match: Match, details: RecordDetails): MatchRecord {
  const hands = match.hands
    .filter((hand) => hand.outcome || details.givenUp)
    .map((hand, index) => ({
      seal: hash(match.seeds[index]!),
      seed: match.seeds[index]!,
      actions: hand.steps.map((step) => formatAction(step.action)),
      scores: [...hand.scores],
    }));
  return {
    format: 'boneyard-match',
    version: RECORD_VERSION,
    table: match.table.id,
    target: match.target,
    cut: match.cut,
    players: [...details.players],
    hands,
    ...(details.assisted && { assisted: true }),
    ...(details.public && { public: true }),
  };
}

/** The computer in charge of a seat at an action, both counted from 1. */
export function botAt(player: Player, hand: number, action: number): Pick<Player, 'bot' | 'build'> {
  const inForce = player.changes
    ?.filter((change) => change.hand < hand || (change.hand === hand && change.action <= action))
    .toSorted((a, b) => a.hand - b.hand || a.action - b.action);
  const { bot, build } = inForce?.at(-1) ?? player;
  return { bot, build };
}
