// Turns finished matches into results. A match has one id, and so one result, however often it comes.

import { dateOf, traitsOf, type Projection } from '@boneyard/dealer';
import { sideOf, tableOf } from '@boneyard/engine';
import { opposingLevelOf } from '../opposing-level.ts';
import { placeOf, type Entries } from './entries.ts';
import { resultSchema, type PastMatch, type Result } from './result.ts';
import { recordIn } from './records.ts';
import { dailyResultsIn } from './results.ts';
import { addToTally } from './tally.ts';
import { transact } from './transact.ts';

function outcomeOf(projection: Projection): Result['outcome'] {
  const { result, seat } = projection;
  if (!result || result.kind === 'undecided') return 'undecided';
  if (seat === undefined) return result.kind;
  const side = sideOf(tableOf(projection), seat);
  if (result.kind === 'givenUp' && result.side === side) return 'givenUp';
  return result.winners.includes(side) ? 'won' : 'lost';
}

/** Whether a person has held any seat but the player's own. */
function hasCompany({ mode, record, seat }: Projection): boolean {
  const others = record.players.filter((_, at) => at !== seat);
  const stints = others.flatMap((player) => [player, ...(player.changes ?? [])]);
  return Boolean(traitsOf(mode).isAmongPeople) && stints.some(({ bot }) => !bot);
}

/** The result of a match that is over, for the seat that it is projected for. A lesson has none. */
export function resultOf(projection: Projection, time: number): Result {
  const { id, mode, table, house = {}, seat, assisted, hand } = projection;
  return {
    id,
    time,
    mode: mode.kind as Result['mode'],
    table,
    house,
    ...(!hasCompany(projection) && { level: opposingLevelOf(projection) }),
    ...(seat !== undefined && { seat }),
    outcome: outcomeOf(projection),
    scores: [...hand.scores],
    assisted,
    ...(dateOf(mode) && { daily: dateOf(mode) }),
    ...('replay' in mode && mode.replay && { replay: true }),
  };
}

/** Whether the match has a result already. If so, that gains whatever it lacked. */
async function mergeInto(entries: Entries, { result, record }: PastMatch): Promise<boolean> {
  const { id, accuracy, scores } = result;
  const kept = await entries.get('results', id, resultSchema);
  if (!kept) return entries.newer.has(placeOf('results', id));
  if (String(kept.scores) !== String(scores)) return true;
  if (record && !(await recordIn(entries, id))) entries.put('records', id, record);
  if (kept.accuracy === undefined && accuracy !== undefined)
    entries.put('results', id, { ...kept, accuracy });
  return true;
}

/** Only a date's first try counts. An import can bring an earlier one, which then takes its place. */
async function isReplay(entries: Entries, added: Result): Promise<boolean> {
  const first =
    added.daily && (await dailyResultsIn(entries, added.daily)).find(({ replay }) => !replay);
  if (!first) return false;
  if (added.replay || first.time <= added.time) return true;
  entries.put('results', first.id, { ...first, replay: true });
  return false;
}

/** Adds the matches that have no result yet, and ends any that were waiting. Returns how many. */
export async function addResults(entries: Entries, added: readonly PastMatch[]): Promise<number> {
  const byId = new Map(added.map((match) => [match.result.id, match]));
  for (const id of (await entries.raw('matches')).keys())
    if (byId.has(id)) entries.remove('matches', id);
  const matches = [...byId.values()].sort((a, b) => a.result.time - b.result.time);
  const areKept = await Promise.all(matches.map((match) => mergeInto(entries, match)));
  const fresh: Result[] = [];
  for (const { result: given, record } of matches.filter((_, at) => !areKept[at])) {
    const result = (await isReplay(entries, given)) ? { ...given, replay: true } : given;
    entries.put('results', result.id, result);
    if (record) entries.put('records', result.id, record);
    fresh.push(result);
  }
  await addToTally(entries, fresh);
  return fresh.length;
}

/** Keeps the result of a room's match, for the seat of its last projection. */
export function keepResult(projection: Projection): Promise<void> {
  const { record } = projection;
  return transact(async (entries) => {
    // A room shows its last match at every visit, and one that was erased must not come back.
    if (!(await entries.isNew(`room ${record.hands[0]?.seal}`))) return;
    await addResults(entries, [{ result: resultOf(projection, Date.now()), record }]);
  });
}
