import * as v from 'valibot';
import type { Entries } from '../entries.ts';
import { DEFAULT_SETTINGS, readSettings, writeSettings, type Settings } from '../settings.ts';

/** It wrote all its settings at once, so only those that differ from the last time were chosen. */
export async function takeSettings(entries: Entries, found: Partial<Settings>): Promise<void> {
  const last = await entries.get('takenUp', 'settings', v.record(v.string(), v.unknown()));
  const before: Record<string, unknown> = { ...DEFAULT_SETTINGS, ...last };
  const changes = Object.fromEntries(
    Object.entries(found).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]),
    ),
  );
  // It knows no house rules, and those of another table may not hold at this one.
  writeSettings(entries, 'table' in changes ? { house: {}, ...changes } : changes);
  entries.put('takenUp', 'settings', { ...last, ...found });
}

/** Settings that were set aside are older than any others, so they only fill gaps. */
export async function takeOldSettings(entries: Entries, found: Partial<Settings>): Promise<void> {
  const stored = await readSettings(entries);
  const gaps = Object.entries(found).filter(([name]) => !(name in stored));
  writeSettings(entries, Object.fromEntries(gaps));
}
