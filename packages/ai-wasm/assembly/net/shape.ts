// The net's shape, for the player and the trainer alike: FEATURES → WIDE → NARROW → 1.

import { TILE_COUNT } from '../tiles';

/** How many counts of a suit's unseen tiles are told apart. */
export const UNSEEN_STEPS = SUITS > 7 ? 8 : 6;
/** How many distances from the target are told apart. */
export const NEED_STEPS = 24;

// Each group of features starts where the one before it ends.

// The rules. One feature of `SEATING` is always on, and serves as the first layer's bias.
export const SEATING = 0;
export const AWARD = SEATING + 4 * 2;
export const LOCK = AWARD + 4;
export const FINISH = LOCK + 4;
export const BONUSES = FINISH + 3;

// The score.
export const OWN_NEED = BONUSES + 6 * 2;
export const BOTH_NEEDS = OWN_NEED + NEED_STEPS;
export const ON_ZERO = BOTH_NEEDS + 8 * 8;
export const EXTRA = ON_ZERO + 4;
export const OPENS_NEXT = EXTRA + 4;
export const WIN_REACH = OPENS_NEXT + 2;
export const LOSS_REACH = WIN_REACH + 12;

// The seat's own tiles. A suit's rank is its place once the suits are sorted by their part in the
// position, so what is learned of 6s holds for 2s too.
export const OWN_TILE = LOSS_REACH + 12;
export const OWN_RANKED_TILE = OWN_TILE + TILE_COUNT * 2;
export const GONE_RANKED_TILE = OWN_RANKED_TILE + TILE_COUNT * 2;
export const SUIT_BY_ROLE = GONE_RANKED_TILE + TILE_COUNT * 2;
export const SUIT_BY_NUMBER = SUIT_BY_ROLE + 4 * 5 * UNSEEN_STEPS * 3;
export const OWN_PIPS = SUIT_BY_NUMBER + SUITS * 3 * 4 * 3;
export const OWN_PLAYS = OWN_PIPS + 32;
export const LIVE_TILES = OWN_PLAYS + 5 * 5;
export const BONEYARD = LIVE_TILES + 12 * 4;
export const LOCK_LEAD = BONEYARD + 15;
export const DEFERRED = LOCK_LEAD + 32 * 2;
export const OPENING_PASS = DEFERRED + 1;

// The count.
export const COUNT = OPENING_PASS + 12;
export const ARM_END = COUNT + 36;
export const ARM_REMAINDER = ARM_END + 4 * 8;
export const THREATS = ARM_REMAINDER + 7 * 15;
export const THREAT_WEIGHT = THREATS + 7 * 5;
export const OWN_SCORES = THREAT_WEIGHT + 24;
export const MATCH_THREAT = OWN_SCORES + 3 * 5;
export const OWN_MATCH_TILES = MATCH_THREAT + 12;
export const SPINNER_DUE = OWN_MATCH_TILES + 2;
export const GONE_TILE = SPINNER_DUE + 1;
export const OTHER_SEATS = GONE_TILE + TILE_COUNT;

// Within each other seat's group.
export const SIZES = 0;
export const LIKELY_PIPS = SIZES + 8 * 10;
export const CAN_PLAY = LIKELY_PIPS + 24;
export const HOLDS_SUIT = CAN_PLAY + 12 * 3;
export const CHOSE_SUIT = HOLDS_SUIT + SUITS * 2 * 6;
export const NEED = CHOSE_SUIT + SUITS * 2 * 3;
export const SEAT_FEATURES = NEED + NEED_STEPS;

// The clues.
export const OWN_CHOSE = OTHER_SEATS + 3 * SEAT_FEATURES;
export const OWN_LACK = OWN_CHOSE + SUITS * 2 * 3;
export const LIKELY_THREATS = OWN_LACK + SUITS * 2 * 2;
export const LIKELY_THREAT_WEIGHT = LIKELY_THREATS + 7 * 5;
export const INSISTED = LIKELY_THREAT_WEIGHT + 24;
export const DOUBTED = INSISTED + 4 * SUITS * 2;

export const FEATURES = DOUBTED + 3 * TILE_COUNT;
/** Above what every block could put at once at double-nine, with four seats. */
export const MAX_ACTIVE = 288;
export const WIDE = 128;
export const NARROW = 32;

/** One unit of the last layer's output, in the steps of `equity/stake.ts`. */
export const OUTPUT_STEPS: f32 = 32;
export const ACTIVATION_SCALE = 512;
export const WEIGHT_BITS = 10;

// A net in memory starts with its first layer, as i16[FEATURES][WIDE].
/** i16[WIDE / 2][NARROW][2]: two inputs side by side, as the dot product takes them. */
export const SECOND_LAYER = FEATURES * WIDE * 2;
/** i32[NARROW] */
export const SECOND_BIAS = SECOND_LAYER + WIDE * NARROW * 2;
/** i32[NARROW] */
export const LAST_LAYER = SECOND_BIAS + NARROW * 4;
export const NET_BYTES = LAST_LAYER + NARROW * 4;

if (WIDE != 128) ERROR('the pairs of units that are above zero are the bits of one word');
if (NARROW != 32) ERROR('the second layer is held in eight vectors');
