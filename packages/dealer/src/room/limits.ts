// Times are in milliseconds. Stored commands are folded under MAX_WATCHERS, MAX_NAME, AWAY_TIME and
// TALK_TIME, so those four are part of the store's format.

export const MAX_MESSAGE_BYTES = 4096;
export const MAX_COMMANDS_A_SECOND = 20;
export const MAX_WATCHERS = 50;
/** In code points. */
export const MAX_NAME = 24;
/** How many rooms one `list` may ask about, so that it fits in a message. */
export const MAX_LISTED = 40;

/** The seconds that a host may allow for a turn. */
export const CLOCKS = [30, 60] as const;
/** After this long away, a seat can be handed over or claimed, and a host's rights pass on. */
export const AWAY_TIME = 120_000;
export const CUT_TIME = 20_000;
export const NEXT_HAND_TIME = 30_000;
/** Between one person's phrases. */
export const TALK_TIME = 2000;
export const ROOM_LIFE = 30 * 24 * 3_600_000;
