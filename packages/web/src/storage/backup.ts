import { conform, decodeText, InputError, parseJson } from '@boneyard/engine';
import * as v from 'valibot';
import { settingsSchema, type Settings } from './settings.ts';
import { dataSetAside } from './slot.ts';
import { changeResults, resultSchema, type Result } from './statistics.ts';

const VERSION = 1;
const MAX_BYTES = 10 * 1024 * 1024;

const backupSchema = v.object({
  format: v.literal(
    'boneyard-data',
    'must be "boneyard-data": this is not an export of statistics',
  ),
  version: v.pipe(
    v.number(),
    v.maxValue(VERSION, 'is newer than this release reads: update Boneyard to open it'),
  ),
  settings: settingsSchema,
  results: v.array(resultSchema),
});

/** A match that was set aside may be unfinished, and a chain's secret is never exported. */
function withoutSecrets(text: string): string {
  return text.replaceAll(/("secret"\s*:\s*")[0-9a-f]*/g, '$1');
}

export function formatBackup(settings: Settings, results: readonly Result[]): string {
  const setAside = Object.entries(dataSetAside()).map(([key, text]) => ({
    key,
    text: withoutSecrets(text),
  }));
  return JSON.stringify({ format: 'boneyard-data', version: VERSION, settings, results, setAside });
}

export async function readBackup(
  file: Blob,
): Promise<{ settings: Settings; results: readonly Result[] }> {
  if (file.size > MAX_BYTES) throw new InputError('it is larger than the limit of 10 MB');
  return conform(backupSchema, parseJson(decodeText(new Uint8Array(await file.arrayBuffer()))));
}

/** Erases the results and whatever was set aside. An unfinished match stays. */
export function eraseData(): void {
  changeResults(() => []);
  for (const key of Object.keys(dataSetAside())) localStorage.removeItem(key);
}
