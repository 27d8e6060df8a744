// People's names, which may be in any script.

/** The blocks of Hebrew, Arabic and the other scripts that run from right to left, and that mark. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a name from reordering the sentence round it. The first mark keeps it from turning a `<bdi>` too. */
export function isolate(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u200e\u2068${name}\u2069` : name;
}

/** The first character as a reader sees it, such as a whole flag. */
export function initialOf(name: string): string | undefined {
  const visible = name.replace(/^[\p{Cf}\s]+/u, '');
  return new Intl.Segmenter().segment(visible).containing(0)?.segment.toUpperCase();
}
