// What the page keeps, for every part of it. This much loads with the menu; the rest when needed.

import { listenToOtherTabs, tellThisTab, watch } from './database.ts';
import { followFirstRelease, takeUpWhatIsNew } from './first-release/follow.ts';
import { sealNextMatch } from './next-match.ts';
import { retryAll } from './retries.ts';
import { storedSettings } from './settings.ts';
import { hasUnsaved } from './unsaved.ts';
import { summaries } from './waiting.ts';

export { today } from './calendar.ts';
export { collection, houseRules, type Collection, type NamedRules } from './collections.ts';
export { setCut, useNextMatch, type NextMatch } from './next-match.ts';
export { isCounted, type Result } from './result.ts';
export { getRecord, getResults, setAccuracy, useIsDailyDone, useResults } from './results.ts';
export { hasUnsaved } from './unsaved.ts';
export {
  getWaitingMatches,
  matchToResume,
  useWaitingMatches,
  type WaitingMatch,
} from './waiting.ts';

/** A tab may have closed, or the disk filled, between the end of a match and its result. */
async function settleAnyFinished(): Promise<void> {
  await summaries.refresh();
  if (!summaries.atom.get().some(({ isOver }) => isOver)) return;
  // If the code cannot be fetched, the match stays for the next try.
  const settling = await import('./settle.ts').catch(() => undefined);
  await settling?.settleMatches();
}

/** Awaited once, at start-up. It never rejects: without a database, things are kept in memory. */
export async function openStorage(): Promise<void> {
  listenToOtherTabs();
  followFirstRelease();
  await takeUpWhatIsNew();
  await Promise.all([storedSettings.refresh(), settleAnyFinished(), sealNextMatch()]);
  watch(['matches'], settleAnyFinished);
  addEventListener('beforeunload', (event) => {
    if (hasUnsaved()) event.preventDefault();
  });
  addEventListener('visibilitychange', () => {
    retryAll();
    // A tab that was frozen may have missed a message.
    if (document.visibilityState !== 'visible') return;
    tellThisTab();
    void takeUpWhatIsNew();
  });
}
