import * as v from 'valibot';
import { checksumOf } from '../checksum.ts';
import { read } from '../access.ts';
import { runOrRetry } from '../retries.ts';
import { reportOnce } from '../troubles.ts';
import { firstReleaseData, PREFIX } from './keys.ts';

async function takeUpIfChanged(): Promise<void> {
  const data = firstReleaseData();
  if (data.length === 0) return;
  const taken = await read(['takenUp'], (entries) =>
    entries.get('takenUp', 'checksum', v.string()),
  );
  if (taken === checksumOf(String(data))) return;
  const code = await import('./take-up.ts').catch(() => reportOnce('notLoaded'));
  await code?.takeUp();
}

/** Takes up whatever is new under release 1.0.0's keys. The code for that loads only when there is any. */
export function takeUpWhatIsNew(): Promise<void> {
  return runOrRetry('first release', takeUpIfChanged);
}

export function followFirstRelease(): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) void takeUpWhatIsNew();
  });
}
