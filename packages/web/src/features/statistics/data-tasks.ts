// Export, Import and Erase. Each answers with what to tell the player, and none rejects.

import { InputError } from '@boneyard/engine';
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { errorText } from '../../i18n/problems.ts';
import {
  BackupError,
  formatBackup,
  importBackup,
  MAX_BACKUP_MEGABYTES,
  type BackupFault,
} from '../../services/storage/backup.ts';
import { eraseData } from '../../services/storage/erase.ts';
import { DAMAGED } from '../../services/storage/notices.ts';
import { isFull } from '../../services/storage/transact.ts';
import { downloadJson } from '../../ui/download.ts';
import { dismiss } from '../../ui/notify.ts';

export interface StatusMessage {
  readonly text: string;
  readonly isBad?: boolean;
}

function faultText(fault: BackupFault): string {
  switch (fault.code) {
    case 'tooLarge': {
      const megabytes = MAX_BACKUP_MEGABYTES;
      return t`It is larger than the limit of ${megabytes} MB.`;
    }
    case 'notBackup':
      return t`This is not an export of Boneyard’s statistics.`;
    case 'isRecord':
      return t`This is the record of one match. Use “Open a record” for it.`;
    case 'newer':
      return t`It is from a newer Boneyard. Update to open it.`;
    case 'field': {
      const { path } = fault;
      return t`The field “${path}” cannot be used.`;
    }
  }
}

function whyText(error: unknown): string {
  if (error instanceof BackupError) return faultText(error.fault);
  // The general wording quotes the parser, and speaks of a match record.
  const reason = error instanceof InputError ? error.reason : undefined;
  if (reason?.code === 'notJson') return t`The file is damaged or cut short. Export it again.`;
  if (reason?.code === 'field') return reason.path ? faultText(reason) : '';
  if (isFull(error))
    return t`It does not fit in this browser’s storage. Free some space, and try again.`;
  return errorText(error);
}

export async function exportData(): Promise<StatusMessage> {
  try {
    downloadJson('boneyard-data.json', await formatBackup());
    return { text: '' };
  } catch (error) {
    const why = whyText(error);
    return { text: t`Nothing was exported. ${why}`, isBad: true };
  }
}

export async function importData(file: File): Promise<StatusMessage> {
  try {
    const { added, damaged: unread } = await importBackup(file);
    const damaged = unread.length;
    const text = t`Imported the settings and ${plural(added, { one: '# new result', other: '# new results' })}.`;
    if (damaged === 0) return { text };
    const loss = plural(damaged, {
      one: '# result could not be read in full. Its text has been set aside.',
      other: '# results could not be read in full. Their text has been set aside.',
    });
    return { text: `${text} ${loss} ${whyText(unread[0]!.error)}`, isBad: true };
  } catch (error) {
    const [name, why] = [file.name, whyText(error)];
    return { text: t`Nothing was imported from ${name}. ${why}`, isBad: true };
  }
}

export async function erase(): Promise<StatusMessage> {
  try {
    await eraseData();
    // What was set aside is gone too.
    dismiss(i18n._(DAMAGED));
    return { text: t`Erased.` };
  } catch (error) {
    const why = whyText(error);
    return { text: t`Not everything could be erased. ${why}`, isBad: true };
  }
}
