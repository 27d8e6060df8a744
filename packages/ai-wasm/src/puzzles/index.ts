// The entry `@boneyard/ai-wasm/puzzles`. `boneyard-arena puzzles` and `customs` write its data.

import customs from './customs.json' with { type: 'json' };
import pack from './pack.json' with { type: 'json' };
import { parseRow, type Puzzle } from './row.ts';

export type { Puzzle };

export const PUZZLES: readonly Puzzle[] = pack.map(parseRow);

/** How often Hard keeps each custom of partners where it has the choice, and a random play would. */
export const CUSTOMS = customs;
