// What this browser's checks have found to differ, in plain words.

import type { Discrepancy } from '@boneyard/dealer/room';
import { t } from '@lingui/core/macro';
import type { KeptRoom } from '../../services/rooms/kept.ts';

export interface Alarm extends Omit<Discrepancy, 'code'> {
  readonly code: Discrepancy['code'] | 'audit';
}

const TEXTS: Record<Alarm['code'], () => string> = {
  seal: () => t`It dealt a match under a seal that you were never shown.`,
  rules: () => t`The table, the rules or the target changed after the seal was shown.`,
  seats: () => t`The seats or the computers are not those that you were shown.`,
  cut: () => t`The cut is not the one that the players’ browsers made.`,
  seed: () => t`A hand’s seed was withheld, or does not fit the seal and the plays.`,
  deal: () => t`What you were shown during a hand is not what its seed deals.`,
  history: () => t`A finished hand or the result was changed, or a match was dropped.`,
  computer: () => t`A computer’s plays were recorded as someone else’s, to escape the audit.`,
  audit: () => t`A computer made a play that does not follow from what it could see.`,
};

/** A finding about the latest match comes before one about an earlier match. */
export function alarmIn({ notes, failedAudit }: KeptRoom): Alarm | undefined {
  const audit = failedAudit && { ...failedAudit, code: 'audit' as const };
  const found = [notes?.discrepancy, audit].filter((each) => each !== undefined);
  return found.find(({ seal }) => seal === notes?.match?.sealed.seal) ?? found[0];
}

export function alarmText({ code }: Alarm): string {
  return TEXTS[code]();
}
