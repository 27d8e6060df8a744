// Release 1.0.0 kept everything in local storage. Nothing is ever written there now.

const PREFIX = 'boneyard.';

/** The text under each of its keys, in the order of the keys. */
export function firstReleaseData(): [key: string, text: string][] {
  try {
    return Object.entries<string>({ ...localStorage })
      .filter(([key]) => key.startsWith(PREFIX))
      .sort(([a], [b]) => (a < b ? -1 : 1));
  } catch {
    // Storage that is blocked holds nothing.
    return [];
  }
}

export const isSetAside = (key: string): boolean => key.startsWith(`${PREFIX}aside.`);

/** `boneyard.match`, and `boneyard.aside.match.1767225600000`, are both "match". */
export const slotNameOf = (key: string): string => key.split('.')[isSetAside(key) ? 2 : 1] ?? '';
