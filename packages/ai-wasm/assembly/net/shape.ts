// The net's shape, for the player and the trainer alike: FEATURES → WIDE → NARROW → 1.

// Each group of features starts where the one before it ends. A suit's rank is its place once the
// suits are sorted by their part in the position, so what is learned of 6s holds for 2s too.
export const TABLE = 0;
export const OWN_TILE = TABLE + 13;
export const OWN_RANKED_TILE = OWN_TILE + 28 * 2;
export const GONE_RANKED_TILE = OWN_RANKED_TILE + 28 * 2;
export const SUIT_BY_ROLE = GONE_RANKED_TILE + 28 * 2;
export const SUIT_BY_NUMBER = SUIT_BY_ROLE + 4 * 5 * 6 * 3;
export const OWN_PIPS = SUIT_BY_NUMBER + 7 * 3 * 4 * 3;
export const OWN_PLAYS = OWN_PIPS + 32;
export const LIVE_TILES = OWN_PLAYS + 5 * 5;
export const BONEYARD = LIVE_TILES + 12 * 4;
export const LOCK_LEAD = BONEYARD + 15;
export const COUNT = LOCK_LEAD + 32 * 2;
export const ARM_END = COUNT + 36;
export const ARM_REMAINDER = ARM_END + 32;
export const THREATS = ARM_REMAINDER + 7 * 5;
export const THREAT_WEIGHT = THREATS + 7 * 5;
export const OWN_SCORES = THREAT_WEIGHT + 24;
export const SPINNER_DUE = OWN_SCORES + 3 * 5;
export const GONE_TILE = SPINNER_DUE + 1;
export const OTHER_SEATS = GONE_TILE + 28;

// Within each other seat's group.
export const SIZES = 0;
export const LIKELY_PIPS = SIZES + 8 * 10;
export const CAN_PLAY = LIKELY_PIPS + 24;
export const HOLDS_SUIT = CAN_PLAY + 12 * 3;
export const SHOWED_SUIT = HOLDS_SUIT + 7 * 2 * 6;
export const SEAT_FEATURES = SHOWED_SUIT + 7 * 2;

export const FEATURES = OTHER_SEATS + 3 * SEAT_FEATURES;
export const MAX_ACTIVE = 160;
export const WIDE = 128;
export const NARROW = 32;

/** One unit of the net's output, in points. */
export const POINTS: f32 = 32;
export const ACTIVATION_SCALE = 512;
export const WEIGHT_BITS = 10;

// A net in memory. The table's own feature is always on, and serves as the first layer's bias.
/** i16[FEATURES][WIDE] */
export const FIRST_LAYER = 0;
/** i16[WIDE / 2][NARROW][2], as the dot instruction wants it. */
export const SECOND_LAYER = FIRST_LAYER + FEATURES * WIDE * 2;
/** i32[NARROW] */
export const SECOND_BIAS = SECOND_LAYER + WIDE * NARROW * 2;
/** i32[NARROW] */
export const LAST_LAYER = SECOND_BIAS + NARROW * 4;
export const NET_BYTES = LAST_LAYER + NARROW * 4;

if (WIDE % 64 != 0) ERROR('the first layer is summed 64 units at a time');
if (NARROW != 32) ERROR('the second layer is held in eight vectors');
