import { findBuild, type verifyRecord } from '@boneyard/ai-wasm';
import type { ShownCut } from '@boneyard/dealer/room';
import type { MatchRecord } from '@boneyard/engine';

export type Verify = (record: MatchRecord) => ReturnType<typeof verifyRecord>;

export type Audit =
  | { readonly kind: 'running' | 'noComputer' | 'passed' | 'incomplete' }
  | { readonly kind: 'failed'; readonly hand?: number };

/** Whether this client has the build of every computer under a seal. Any other could peek unseen. */
export function canAudit({ seats, standIn }: ShownCut): boolean {
  const computers = [standIn, ...seats.flatMap(({ computer }) => computer ?? [])];
  return computers.every(({ bot, build }) => findBuild(`${bot}@${build}`));
}

/** Makes the computers' choices again. The record's seating has been checked against the notes. */
export async function auditComputers(record: MatchRecord, verify: Verify): Promise<Audit> {
  const holders = record.players.flatMap((player) => [player, ...(player.changes ?? [])]);
  if (holders.every(({ bot }) => bot === undefined)) return { kind: 'noComputer' };
  const verdict = await verify(record).catch(() => undefined);
  if (verdict?.problem) return { kind: 'failed', hand: verdict.problem.hand };
  const missing = verdict?.seats.flatMap((seat) => seat.missing) ?? [];
  // A build that this client has is missing only where it cannot play, so something else played.
  if (missing.some((label) => findBuild(label.replace(' ', '@')))) return { kind: 'failed' };
  if (!verdict || missing.length > 0) return { kind: 'incomplete' };
  return { kind: verdict.audited ? 'passed' : 'noComputer' };
}
