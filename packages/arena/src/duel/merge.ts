import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import {
  conform,
  decodeText,
  houseSchema,
  InputError,
  parseJson,
  TABLE_IDS,
  type TableName,
} from '@boneyard/engine';
import * as v from 'valibot';
import { reportOf, type Report } from './report.ts';
import { addTotals, NO_TOTALS, type Totals } from './totals.ts';

/** Results of release 1.0.0 lack these. */
const LATER_TOTALS = ['leadSquares', 'leadHands', 'handSquares', 'undecided'] as const;

const savedSchema = v.object({
  run: v.object({
    players: v.tuple([v.string(), v.string()]),
    table: v.picklist(TABLE_IDS),
    house: v.optional(houseSchema as v.GenericSchema<TableName['house']>),
    target: v.number(),
    seed: v.string(),
    pairs: v.number(),
    shard: v.tuple([v.number(), v.number()]),
  }),
  totals: v.object({
    ...v.entriesFromList(Object.keys(NO_TOTALS) as (keyof Totals)[], v.number()),
    ...v.entriesFromList(LATER_TOTALS, v.optional(v.number(), 0)),
  }),
  builds: v.optional(v.array(v.nullable(v.string())), [null, null]),
  complete: v.boolean(),
});

/** Reads what `duel --json` printed. */
export function readReport(file: string): Report {
  try {
    const saved = conform(savedSchema, parseJson(decodeText(readFileSync(file))));
    return { ...reportOf(saved.run, saved.totals, saved.complete), builds: saved.builds };
  } catch (error) {
    throw new InputError(`${file} is not a result of duel --json: ${(error as Error).message}`);
  }
}

/** Adds up shards of one run. Shards that are missing or were interrupted leave it incomplete. */
export function mergeReports(files: readonly string[]): Report {
  const reports = files.map(readReport);
  const { run, builds } = reports[0]!;
  const seen = new Set<number>();
  for (const [index, { run: own, builds: ownBuilds }] of reports.entries()) {
    const [part, parts] = own.shard;
    if (!isDeepStrictEqual({ ...own, shard: [run.shard[0], parts] }, run)) {
      throw new InputError(`${files[index]} and ${files[0]} are from different runs`);
    }
    if (!isDeepStrictEqual(ownBuilds, builds)) {
      throw new InputError(`${files[index]} and ${files[0]} were played by different builds`);
    }
    if (seen.has(part)) throw new InputError(`${files[index]} repeats shard ${part}/${parts}`);
    seen.add(part);
  }
  const totals = reports.map((report) => report.totals).reduce(addTotals);
  return { ...reportOf({ ...run, shard: [1, 1] }, totals, totals.pairs === run.pairs), builds };
}
