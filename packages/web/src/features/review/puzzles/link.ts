/** Followed by a theme, by `path` for the list of all there is to learn, or by nothing for a mixture. */
export const PUZZLES_MARK = '#puzzles=';
