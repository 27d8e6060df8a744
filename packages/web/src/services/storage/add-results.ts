import { isNewer, type Entries } from './entries.ts';
import { resultSchema, type PastMatch, type Result } from './result.ts';
import { dailyResultsIn, storedRecordSchema } from './results.ts';
import { addToTally, TALLY } from './tally.ts';
import { anotherVersionOf, historyOf, laterVersionsOf, originOf } from './versions.ts';

export const RESULT_STORES = ['results', 'records', 'tally'] as const;

/** The ids in use, by the match that they are versions of. */
async function idsByOrigin(
  { transaction }: Entries,
  added: readonly PastMatch[],
): Promise<Map<string, string[]>> {
  const store = transaction!.objectStore('results');
  const { id } = added[0]!.result;
  // The end of one match must not cost more as the results grow.
  const ranges = added.length === 1 ? [originOf(id), laterVersionsOf(id)] : [undefined];
  const keys = await Promise.all(ranges.map((range) => store.getAllKeys(range)));
  const ids = new Map<string, string[]>();
  for (const key of keys.flat().map(String)) {
    ids.set(originOf(key), [...(ids.get(originOf(key)) ?? []), key]);
  }
  return ids;
}

/** Whether entry `id` is this very match. If so, it gains whatever it lacked. */
async function mergeInto(entries: Entries, id: string, added: PastMatch): Promise<boolean> {
  if (isNewer(await entries.raw('results', id))) return true;
  const result = await entries.get('results', id, resultSchema);
  if (!result) return false;
  const record = await entries.get('records', id, storedRecordSchema);
  const isSame =
    record && added.record
      ? String(historyOf(record)) === String(historyOf(added.record))
      : String(result.scores) === String(added.result.scores);
  if (!isSame) return false;
  const { accuracy, assisted } = added.result;
  // Two tabs made the same plays, one of them with help.
  const gainsHelp = assisted && !result.assisted;
  if (added.record && (!record || gainsHelp)) entries.put('records', id, added.record);
  const gains = {
    ...(result.accuracy === undefined && accuracy !== undefined && { accuracy }),
    ...(gainsHelp && { assisted }),
  };
  if (Object.keys(gains).length > 0) entries.put('results', id, { ...result, ...gains });
  // The streak must be counted again.
  if (gainsHelp) entries.remove('tally', TALLY);
  return true;
}

/** The id to keep a match under, or nothing when it is kept already. */
async function placeFor(
  entries: Entries,
  added: PastMatch,
  taken: readonly string[],
): Promise<string | undefined> {
  for (const id of taken) if (await mergeInto(entries, id, added)) return undefined;
  const { id } = added.result;
  const isTaken = taken.includes(id) && (await entries.get('results', id, resultSchema));
  return isTaken ? anotherVersionOf(id) : id;
}

/** Only a date's first try counts. An import can bring an earlier one, which then takes its place. */
async function claimFirstTry(entries: Entries, date: string, added: Result): Promise<boolean> {
  const first = (await dailyResultsIn(entries, date)).find(({ replay }) => !replay);
  if (!first) return true;
  if (added.replay || first.time <= added.time) return false;
  entries.put('results', first.id, { ...first, replay: true });
  return true;
}

/** Adds the matches that are not there yet, so that none is counted twice. Returns their results. */
export async function addResults(entries: Entries, added: readonly PastMatch[]): Promise<Result[]> {
  if (added.length === 0) return [];
  const ids = await idsByOrigin(entries, added);
  const datesPlayed = new Set<string>();
  const fresh: Result[] = [];
  for (const match of added.toSorted((a, b) => a.result.time - b.result.time)) {
    const origin = originOf(match.result.id);
    const taken = ids.get(origin) ?? [];
    const id = await placeFor(entries, match, taken);
    if (id === undefined) continue;
    const { daily } = match.result;
    const isReplay =
      daily !== undefined &&
      (datesPlayed.has(daily) || !(await claimFirstTry(entries, daily, match.result)));
    const result = { ...match.result, id, ...(isReplay && { replay: true }) };
    if (daily !== undefined && !result.replay) datesPlayed.add(daily);
    ids.set(origin, [...taken, id]);
    entries.put('results', id, result);
    if (match.record) entries.put('records', id, match.record);
    fresh.push(result);
  }
  await addToTally(entries, fresh);
  return fresh;
}
