// Release 1.0.0 kept everything in local storage, and deletes what it cannot parse under its keys.
// Its tabs may stay open beside this one, so nothing is ever written there.

export const PREFIX = 'boneyard.';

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
