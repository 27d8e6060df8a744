import { project } from '@boneyard/dealer';
import * as v from 'valibot';
import { addResults } from '../add-results.ts';
import { today } from '../calendar.ts';
import type { Entries } from '../entries.ts';
import { covers, getMatch, keepVersion, progressOf, putMatch, type KeptMatch } from '../matches.ts';
import type { PastMatch } from '../result.ts';
import { reportTrouble } from '../troubles.ts';
import { anotherVersionOf } from '../versions.ts';
import { dealtFrom, savedSchema, type FirstReleaseMatch } from './saved-match.ts';

/** Ties a match of release 1.0.0 to its copy. */
const linkSchema = v.object({
  /** The match as it was last taken up, without its hands. */
  source: v.omit(savedSchema, ['hands']),
  /** The id of the copy. */
  id: v.string(),
  /** The copy's revision as it was written, which shows whether it has been played since. */
  written: v.number(),
});

type Link = v.InferOutput<typeof linkSchema>;

function isUntouched(link: Link, copy: KeptMatch | undefined): boolean {
  return !!copy && copy.match.revision === link.written && !project(copy.match, 0).result;
}

/** Its link is dropped, since that holds its secret and its players, and Erase leaves this store. */
function markEnded(entries: Entries, id: string): void {
  entries.put('takenUp', `result ${id}`, true);
  entries.remove('takenUp', `match ${id}`);
}

export async function takeMatch(
  entries: Entries,
  { saved, match }: FirstReleaseMatch,
  touchedAt: number,
): Promise<void> {
  const { hands: _, ...source } = saved;
  const found = await entries.get('takenUp', `match ${saved.id}`, linkSchema);
  const link = found?.source.secret === saved.secret ? found : undefined;
  if (link && saved.revision <= link.source.revision) return;
  // It keeps a finished match for a moment beside its result.
  if (await entries.raw('takenUp', `result ${saved.id}`)) return;
  const copy = link && (await getMatch(entries, link.id));
  const early = copy ? copy.early : saved.daily !== undefined && saved.daily > today();
  const kept = { match, touchedAt, early };
  let id = link?.id ?? saved.id;
  if (link && isUntouched(link, copy)) putMatch(entries, id, kept);
  else id = await keepVersion(entries, id, kept);
  if (project(match, 0).result) markEnded(entries, saved.id);
  else entries.put('takenUp', `match ${saved.id}`, { source, id, written: match.revision });
}

/**
 * Ends the copy of a match that was finished over there, unless it has gone its own way. Returns
 * the id for the result.
 */
async function endCopy(entries: Entries, { result, record }: PastMatch): Promise<string> {
  const link = await entries.get('takenUp', `match ${result.id}`, linkSchema);
  const copy = link && (await getMatch(entries, link.id));
  if (!link || !copy || !record || project(copy.match, 0).result) return link?.id ?? result.id;
  let match;
  try {
    match = dealtFrom({
      ...link.source,
      players: record.players,
      assisted: result.assisted,
      givenUp: result.outcome === 'givenUp',
      hands: record.hands.map(({ actions }) => actions),
    });
  } catch {
    // The result is of other deals, so the copy stays.
    return anotherVersionOf(link.id);
  }
  if (!isUntouched(link, copy) && !covers(progressOf(match), progressOf(copy.match))) {
    entries.afterCommit.push(() => reportTrouble('twoVersions'));
    return anotherVersionOf(link.id);
  }
  entries.remove('matches', link.id);
  putMatch(entries, link.id, { match, touchedAt: Date.now() }, 'endings');
  return link.id;
}

export async function takeResults(entries: Entries, found: readonly PastMatch[]): Promise<void> {
  const marks = await entries.allRaw('takenUp');
  const fresh: PastMatch[] = [];
  for (const past of found.filter(({ result }) => !marks.has(`result ${result.id}`))) {
    const { result } = past;
    const id = marks.has(`match ${result.id}`) ? await endCopy(entries, past) : result.id;
    markEnded(entries, result.id);
    fresh.push({ ...past, result: { ...result, id } });
  }
  await addResults(entries, fresh);
}
