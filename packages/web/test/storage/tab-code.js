// The part of the page that each simulated tab runs a copy of.

export * from '../../src/match/connections/local.ts';
export * from '../../src/services/settings.ts';
export * from '../../src/services/storage/backup.ts';
export * from '../../src/services/storage/erase.ts';
export * from '../../src/services/storage/index.ts';
export * from '../../src/services/storage/persistence.ts';
export { nextMatch } from '../../src/services/storage/next-match.ts';
export { warning } from '../../src/services/storage/retries.ts';
export { keepResult } from '../../src/services/storage/settle.ts';
export { checkTally, getTally } from '../../src/services/storage/tally.ts';
export { damage, troubles } from '../../src/services/storage/troubles.ts';
