// The computers' characters. Their names are the same in every language.

import type { Level } from '@boneyard/ai-wasm/levels';

export interface Character {
  readonly name: string;
  /** Its face in `board/animals.svg`. */
  readonly animal: string;
}

const cast = (names: Record<string, string>): Character[] =>
  Object.entries(names).map(([animal, name]) => ({ animal, name }));

/** The first of each level stands for it on the menu. */
export const CHARACTERS: Record<Level, readonly Character[]> = {
  easy: cast({ chick: 'Pío', frog: 'Coquí', mouse: 'Migas' }),
  casual: cast({ dog: 'Fido', pig: 'Trufa', monkey: 'Coco' }),
  medium: cast({ cat: 'Michi', rabbit: 'Tambo', panda: 'Bambú' }),
  skilled: cast({ fox: 'Zuzu', raccoon: 'Mapi', bear: 'Miel' }),
  hard: cast({ owl: 'Luna', lion: 'Rex', tiger: 'Rayo' }),
};

/** The character in each seat that a level holds. No two seats share one. */
export function charactersOf(bots: readonly (string | undefined)[]): (Character | undefined)[] {
  const free = new Set(Object.values(CHARACTERS).flat());
  return bots.map((bot = '') => {
    if (!Object.hasOwn(CHARACTERS, bot)) return undefined;
    const character = [...CHARACTERS[bot as Level], ...free].find((each) => free.has(each))!;
    free.delete(character);
    return character;
  });
}
