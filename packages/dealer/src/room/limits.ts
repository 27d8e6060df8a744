// Times are in milliseconds.

export const MAX_MESSAGE_BYTES = 4096;
export const MAX_COMMANDS_A_SECOND = 20;
/** Of one person's requests that are not plays, and of newcomers to one room. */
export const MAX_CHANGES_A_MINUTE = 120;
export const MAX_WATCHERS = 50;
/** In code points. */
export const MAX_NAME = 24;
/** How many rooms one `list` may ask about, so that it fits in a message. */
export const MAX_LISTED = 40;
/** How many open tables one answer lists. */
export const MAX_OPEN_TABLES = 30;
/** From one address. */
export const MAX_WRONG_CODES_AN_HOUR = 20;
/** How many results a room keeps for people who have not seen them. */
export const MAX_UNSEEN = 16;

/** The seconds that a host may allow for a turn. */
export const CLOCKS = [30, 60] as const;
export const OPEN_TABLE_CLOCK = 60;
export const CODE_LIFE = 3_600_000;
/** How long a new open table waits for its host to connect. */
export const ARRIVAL_TIME = 15_000;
/** How long someone who was removed from an open table stays out. */
export const BAR_TIME = 3_600_000;
/** After this long away, a seat can be handed over or claimed, and a host's rights pass on. */
export const AWAY_TIME = 120_000;
export const CUT_TIME = 20_000;
export const NEXT_HAND_TIME = 30_000;
/** Between one person's phrases. */
export const TALK_TIME = 2000;
/** How long the link that moves a seat works. */
export const TICKET_TIME = 600_000;
/** A connection that is in no room, and asks nothing for this long, is closed. */
export const IDLE_TIME = 30_000;
export const ROOM_LIFE = 30 * 24 * 3_600_000;
