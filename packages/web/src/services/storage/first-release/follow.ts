import * as v from 'valibot';
import { checksumOf } from '../checksum.ts';
import { read } from '../entries.ts';
import { reportFailure } from '../troubles.ts';
import { firstReleaseData, PREFIX } from './keys.ts';

const RETRY_MS = 5000;

let retry: ReturnType<typeof setTimeout> | undefined;

/** Takes up whatever is new under release 1.0.0's keys. The code for that loads only when there is any. */
export async function takeUpWhatIsNew(): Promise<void> {
  const data = firstReleaseData();
  if (data.length === 0) return;
  const taken = await read(['takenUp'], (entries) =>
    entries.get('takenUp', 'checksum', v.string()),
  );
  if (taken === checksumOf(String(data))) return;
  try {
    await (await import('./take-up.ts')).takeUp();
  } catch (error) {
    reportFailure(error);
    clearTimeout(retry);
    retry = setTimeout(() => void takeUpWhatIsNew(), RETRY_MS);
  }
}

export function followFirstRelease(): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) void takeUpWhatIsNew();
  });
}
