import { createAtom } from '@xstate/store';

const TEXTS = {
  unsaved:
    'This browser is not letting Boneyard save. You can play on, but a reload would lose the match.',
  damaged: 'Some saved data could not be read. It has been set aside, and is part of your export.',
  newer:
    'Some saved data is from a newer Boneyard. It has been set aside, and is part of your export.',
};

const told = new Set<keyof typeof TEXTS>();

/** What the player has yet to dismiss. */
export const notices = createAtom<readonly string[]>([]);

export function tellOnce(trouble: keyof typeof TEXTS): void {
  if (!told.has(trouble)) notices.set((shown) => [...shown, TEXTS[trouble]]);
  told.add(trouble);
}
