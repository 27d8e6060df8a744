import { readFileSync } from 'node:fs';

export const SOLO = { mode: { kind: 'solo' }, table: 'classic-draw', level: 'easy' };

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');

export async function start(tab, request) {
  return (await tab.startMatch({ ...SOLO, ...request })).connection;
}

/** One action, or the next deal. `choose` picks the player's from the legal ones. */
export function step(connection, choose = (legal) => legal[0]) {
  const { at, hand, seat } = connection.projection();
  if (hand.outcome) return connection.send({ type: 'nextHand', at });
  if (hand.turn !== seat) return connection.moveComputer();
  return connection.send({ type: 'act', at, action: choose(hand.legal) });
}

export async function steps(connection, count, choose) {
  for (let taken = 0; taken < count; taken++) await step(connection, choose);
}

export async function finish(connection, choose) {
  while (!connection.projection().result) await step(connection, choose);
}

/** A backup of release 1.0.0 with `count` results, a minute apart. Every third is a loss. */
export function backupOf(count) {
  const backup = JSON.parse(fixture('export-1'));
  const results = Array.from({ length: count }, (_, index) => ({
    ...backup.results[0],
    id: `match-${index}`,
    won: index % 3 > 0,
    endedAt: new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString(),
  }));
  return { ...backup, results };
}

export async function importInto(tab, backup) {
  const text = typeof backup === 'string' ? backup : JSON.stringify(backup);
  return (await tab.importBackup(new Blob([text]))).added;
}
