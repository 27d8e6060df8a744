// Turns finished matches into results. Each leaves its store in the transaction that writes its result.

import { project, type Projection } from '@boneyard/dealer';
import { addResults, RESULT_STORES } from './add-results.ts';
import { changeOrFail } from './access.ts';
import type { Entries } from './entries.ts';
import { getMatch, MATCH_STORES, putMatch } from './matches.ts';
import { isNew } from './marks.ts';
import { resultOf } from './result-of.ts';
import type { PastMatch } from './result.ts';
import { runOrRetry } from './retries.ts';
import { unsavedResults } from './unsaved.ts';
import { storedMatchSchema, summariesIn } from './waiting.ts';

const ENDINGS_KEPT = 20;

async function dropOldEndings(entries: Entries): Promise<void> {
  const endings = [...(await entries.all('endings', storedMatchSchema))];
  endings.sort(([, a], [, b]) => b.touchedAt - a.touchedAt);
  for (const [id] of endings.slice(ENDINGS_KEPT)) entries.remove('endings', id);
}

async function takeFinished(entries: Entries): Promise<PastMatch[]> {
  const finished: PastMatch[] = [];
  for (const { id, isOver, mode } of await summariesIn(entries)) {
    const kept = isOver && (await getMatch(entries, id));
    if (!kept) continue;
    entries.remove('matches', id);
    putMatch(entries, id, kept, 'endings');
    const projection = { ...project(kept.match, mode.kind === 'device' ? undefined : 0), id };
    const result = { ...resultOf(projection, kept.touchedAt), ...(kept.early && { early: true }) };
    finished.push({ result, record: projection.record });
  }
  return finished;
}

/** A room shows its last match at every visit, and one that was erased must not come back. */
async function unseenAmong(entries: Entries, all: readonly PastMatch[]): Promise<PastMatch[]> {
  const unseen: PastMatch[] = [];
  for (const match of all) {
    if (await isNew(entries, `room ${match.record?.hands[0]?.seal}`)) unseen.push(match);
  }
  return unseen;
}

/** The finished matches that have no result yet. */
export async function takeUnsettled(
  entries: Entries,
  fromRooms: readonly PastMatch[] = [...unsavedResults],
): Promise<PastMatch[]> {
  return [...(await takeFinished(entries)), ...(await unseenAmong(entries, fromRooms))];
}

/** Never rejects: what cannot be written now is tried again. */
export function settleMatches(): Promise<void> {
  return runOrRetry('results', async () => {
    const fromRooms = [...unsavedResults];
    await changeOrFail([...MATCH_STORES, ...RESULT_STORES, 'takenUp'], async (entries) => {
      await dropOldEndings(entries);
      await addResults(entries, await takeUnsettled(entries, fromRooms));
    });
    for (const match of fromRooms) unsavedResults.delete(match);
  });
}

/** Keeps the result of a room's match, for the seat of its last projection. It is kept once, however often it is given. */
export function keepResult(projection: Projection): Promise<void> {
  unsavedResults.add({ result: resultOf(projection, Date.now()), record: projection.record });
  return settleMatches();
}
