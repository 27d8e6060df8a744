import { expect, test } from 'vitest';
import { builds } from '../src/builds/archive.json';
import { verifyRecord } from '../src/index.ts';
import { goldenRecords } from './support.ts';

test.each(builds)('every golden record of $level@$id is audited', async (build) => {
  for (const record of goldenRecords(build)) {
    expect(await verifyRecord(record)).toMatchObject({ ok: true, audited: true, people: [] });
  }
});
