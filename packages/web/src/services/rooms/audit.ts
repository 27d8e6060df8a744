import type { MatchRecord } from '@boneyard/engine';
import { runTask } from '../worker/index.ts';

export type Audit =
  | { readonly kind: 'running' | 'noComputer' | 'passed' | 'incomplete' }
  | { readonly kind: 'failed'; readonly hand?: number };

/** Makes the computers' choices again. The record's seating has been checked against the notes. */
export async function auditComputers(record: MatchRecord): Promise<Audit> {
  const holders = record.players.flatMap((player) => [player, ...(player.changes ?? [])]);
  if (holders.every(({ bot }) => bot === undefined)) return { kind: 'noComputer' };
  const verdict = await runTask('verify', record).catch(() => undefined);
  if (verdict?.problem) return { kind: 'failed', hand: verdict.problem.hand };
  if (!verdict || verdict.seats.some(({ missing }) => missing.length > 0)) {
    return { kind: 'incomplete' };
  }
  return { kind: verdict.audited ? 'passed' : 'noComputer' };
}
