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
/** How many results a room keeps for people who have not seen them. */
export const MAX_UNSEEN = 16;

/** The seconds that a host may allow for a turn. */
export const CLOCKS = [30, 60] as const;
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
