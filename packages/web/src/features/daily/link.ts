/** A link to a daily deal is this, and then its date. */
export const DAILY_MARK = '#daily=';
