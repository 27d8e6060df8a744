// The part of the page that each simulated tab runs a copy of.

import { nextMatchIn } from '../../src/services/storage/next-match.ts';
import { addToTally } from '../../src/services/storage/tally.ts';
import { transact } from '../../src/services/storage/transact.ts';

export * from '../../src/match/connections/local.ts';
export * from '../../src/services/settings.ts';
export * from '../../src/services/storage/backup.ts';
export * from '../../src/services/storage/erase.ts';
export * from '../../src/services/storage/index.ts';
export * from '../../src/services/storage/persistence.ts';
export { keepResult } from '../../src/services/storage/settle.ts';
export { warning } from '../../src/services/storage/transact.ts';
export { damage, troubles } from '../../src/services/storage/troubles.ts';

export const nextMatch = () => transact(nextMatchIn);
export const getTally = () => transact((entries) => addToTally(entries, []));
