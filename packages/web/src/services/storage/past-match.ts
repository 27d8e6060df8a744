// A result with its record, as a backup holds it. Release 1.0.0 stored the same, with fewer fields:
// each of the later ones, but `early`, is written only where those do not imply it.

import { LEVELS } from '@boneyard/ai-wasm/levels';
import { conform, conformRecord, houseSchema, TABLE_IDS, type MatchRecord } from '@boneyard/engine';
import * as v from 'valibot';
import { isEarly } from './calendar.ts';
import { resultSchema, type PastMatch, type Result } from './result.ts';

const { mode, outcome } = resultSchema.entries;

const pastSchema = v.object({
  id: v.string(),
  endedAt: v.pipe(v.string(), v.isoTimestamp()),
  table: v.picklist(TABLE_IDS),
  level: v.optional(v.picklist(LEVELS)),
  won: v.boolean(),
  scores: v.array(v.number()),
  assisted: v.boolean(),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  accuracy: v.nullish(v.number()),
  record: v.optional(v.unknown()),
  mode: v.optional(mode),
  house: v.optional(houseSchema),
  seat: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(3))),
  outcome: v.optional(outcome),
  replay: v.optional(v.boolean()),
  early: v.optional(v.boolean()),
});

type Past = v.InferOutput<typeof pastSchema>;

/** Release 1.0.0 did not note giving up, but only that ends a match short of its target or in the lead. */
function impliedOutcome(
  won: boolean,
  scores: readonly number[],
  record?: MatchRecord,
): Result['outcome'] {
  if (won) return 'won';
  const best = Math.max(...scores);
  return (record ? best < record.target : scores[0] === best) ? 'givenUp' : 'lost';
}

const impliedMode = (daily?: string): Result['mode'] => (daily === undefined ? 'solo' : 'daily');

/** A time can be valid ISO 8601 in a form that `Date` cannot read, such as an offset of "+01". */
function timeOf(endedAt: string): number {
  const time = Date.parse(
    endedAt.replace(/ ?([+-]\d\d):?(\d\d)?$/, (_, hours, minutes = '00') => `${hours}:${minutes}`),
  );
  return Number.isNaN(time) ? 0 : time;
}

/** Throws `InputError` with the field that is wrong. */
function parsePastMatch(data: unknown): PastMatch {
  const { endedAt, won, record: unread, ...past } = conform(pastSchema, data);
  const record = unread === undefined ? undefined : conformRecord(unread);
  const time = timeOf(endedAt);
  const result: Result = {
    ...past,
    time,
    mode: past.mode ?? impliedMode(past.daily),
    house: past.house ?? {},
    ...(past.mode !== 'device' && { seat: past.seat ?? 0 }),
    outcome: past.outcome ?? impliedOutcome(won, past.scores, record),
    ...(past.early === undefined && past.daily && isEarly(past.daily, time) && { early: true }),
  };
  return { result, record };
}

export function formatPastMatch({ result, record }: PastMatch): Past {
  const { time, mode: kind, house, seat, outcome: end, early = false, ...same } = result;
  const won = end === 'won';
  return {
    ...same,
    endedAt: new Date(time).toISOString(),
    won,
    ...(kind !== impliedMode(same.daily) && { mode: kind }),
    ...(Object.keys(house).length > 0 && { house }),
    ...(seat && { seat }),
    ...(end !== impliedOutcome(won, same.scores, record) && { outcome: end }),
    // Earlier releases go by the reader's time zone where it is missing.
    ...(same.daily !== undefined && { early }),
    record,
  };
}

export interface Salvage {
  readonly matches: PastMatch[];
  /** Each result that could not be read in full, as JSON, with the error that it gave. */
  readonly damaged: { readonly text: string; readonly error: unknown }[];
}

/** One damaged result costs none of the others, and a damaged record does not cost its result. */
export function salvageResults(results: readonly unknown[]): Salvage {
  const salvage: Salvage = { matches: [], damaged: [] };
  for (const data of results) {
    try {
      salvage.matches.push(parsePastMatch(data));
    } catch (error) {
      salvage.damaged.push({ text: JSON.stringify(data), error });
      if (v.is(pastSchema, data))
        salvage.matches.push(parsePastMatch({ ...data, record: undefined }));
    }
  }
  return salvage;
}
