// The light entry, `@boneyard/ai-wasm/levels`: the levels' names, without the code that plays.

import current from './builds/current.json' with { type: 'json' };
import type { Level } from './players/level.ts';

export { isLevel, LEVELS, type Level } from './players/level.ts';

/** The build of each level in this release, which a record names for the audit. */
export const BUILDS: Readonly<Record<Level, string>> = current.ids;
