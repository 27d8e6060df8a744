// What the page keeps, for every part of it. This much loads with the menu; the rest when needed.

import * as v from 'valibot';
import { listenToOtherTabs, tellThisTab } from './database.ts';
import { firstReleaseData } from './first-release/keys.ts';
import { storedSettings } from './settings.ts';
import { hasUnsaved, saveUnsaved, transact } from './transact.ts';
import { checksumOf, report } from './troubles.ts';
import { waitingMatches } from './waiting.ts';

export { today } from './calendar.ts';
export { collection, houseRules, type Collection, type NamedRules } from './collections.ts';
export { setCut, useNextMatch, type NextMatch } from './next-match.ts';
export { isCounted, type Result } from './result.ts';
export { getRecord } from './records.ts';
export { getResults, setAccuracy, useIsDailyDone, useResults } from './results.ts';
export { hasUnsaved } from './transact.ts';
export { getWaitingMatches, useWaitingMatches, type WaitingMatch } from './waiting.ts';

/** The code for that loads only when there is something new. If it cannot, the next visit tries. */
async function takeUpEarlierData(): Promise<void> {
  const data = firstReleaseData();
  const isTaken = async (): Promise<boolean> =>
    checksumOf(String(data)) ===
    (await transact((each) => each.get('takenUp', 'checksum', v.string())));
  if (data.length > 0 && !(await isTaken()))
    await (await import('./first-release/take-up.ts')).takeUp();
  // Release 1.1.0 wrote a result in a second step, which a full disk could put off.
  if (waitingMatches.state.get().data?.some(({ isOver }) => isOver)) {
    await (await import('./matches.ts')).settleFinished();
  }
}

/** Awaited once, at start-up. It never rejects: without a database, things are kept in memory. */
export async function openStorage(): Promise<void> {
  listenToOtherTabs();
  await Promise.all([storedSettings.hold(), waitingMatches.hold()]);
  await takeUpEarlierData().catch(() => report('notLoaded'));
  await Promise.all([storedSettings.reload(), waitingMatches.reload()]);
  addEventListener('beforeunload', (event) => {
    if (hasUnsaved()) event.preventDefault();
  });
  addEventListener('visibilitychange', () => {
    void saveUnsaved();
    // A tab that was frozen may have missed a message.
    if (document.visibilityState === 'visible') tellThisTab();
  });
}
