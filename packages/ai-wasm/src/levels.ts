// The light entry, `@boneyard/ai-wasm/levels`: the levels' names, without the code that plays.

import type { AnyTable } from '@boneyard/engine';
import current from './builds/current.json' with { type: 'json' };
import type { Level } from './players/level.ts';

export { isLevel, LEVELS, type Level } from './players/level.ts';

export type GameName = AnyTable['game'];

/** Each game's build of each level in this release, which a record names for the audit. */
export const GAME_BUILDS: Readonly<Record<GameName, Readonly<Record<Level, string>>>> = current.ids;

/** The builds of the line games. */
export const BUILDS = GAME_BUILDS.line;
