// Version 1 of the input: the builds of 1.0.0, which hold that release's engine and take its view.

import { hasHouseRules, InputError, tableOf, type TableId, type View } from '@boneyard/engine';
import { BuildUnavailable, loadFile, type FileNames } from '../assets.ts';
import type { Level } from '../levels.ts';

type Code = (
  readFile: (path: string) => Promise<Uint8Array>,
) => (level: Level, view: View) => Promise<string>;

export const FIRST_TABLES: readonly TableId[] = [
  'classic-block',
  'classic-draw',
  'classic-fives',
  'club-block-2',
  'club-block-3',
  'club-block-4',
  'club-draw-2',
  'club-draw-3',
  'club-draw-4',
  'club-fives-2',
  'club-fives-3',
  'club-fives-4',
  'partners',
];

export function openFirstRelease(
  code: Code,
  { level, id, files }: { level: Level; id: string; files: FileNames },
): (view: View) => Promise<string> {
  const choose = code((path) => loadFile(files, path, (bytes) => bytes));
  return async (view) => {
    if (!FIRST_TABLES.includes(view.table) || hasHouseRules(tableOf(view))) {
      throw new InputError(`${level}@${id} plays only the first 13 tables, with no house rules`);
    }
    const { table, target, scores, seat, opener, forced, tiles, actions, legal } = view;
    const known = { table, target, scores, seat, opener, forced, tiles, actions, legal };
    return choose(level, known).catch((error: Error) => {
      // The build has its own copies of these classes, and may wrap our error in its own.
      if (error.cause instanceof BuildUnavailable) throw error.cause;
      throw error.name === 'InputError'
        ? new InputError(`${level}@${id}: ${error.message}`)
        : error;
    });
  };
}
