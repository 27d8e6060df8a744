// Every setting that trades strength against time. A change to any of them is a new build.

const IS_DOUBLE_NINE = SUITS > 7;

/** The work of one move at two seats, in evaluations of the net. */
export const TWO_SEAT_BUDGET: u32 = 48_000;
/** With more seats. Each keeps a move about as quick as that of release 1.1.0. */
export const BUDGET: u32 = IS_DOUBLE_NINE ? 50_000 : 36_000;
export const MAX_DEALS = 4096;
/** The positions that the exact endgame may visit before the roll-outs take over. */
export const ENDGAME_NODES = 300_000;
/** A play is dropped once it is this many standard errors behind the best. */
export const CUTOFF = 2.5;
/** The net's own opinion of a play counts for at least this many deals. */
export const PRIOR_DEALS = 10.0;
/** Its typical error, in steps. It counts for as many more deals as would give that error. */
export const NET_ERROR = IS_DOUBLE_NINE ? 6.0 : 3.5;
/** At each of the seat's later choices, a roll-out takes 1 - λ of its value from the net. */
export const LAMBDA = IS_DOUBLE_NINE ? 0.7 : 0.9;

/** The typical error of one line of play, in steps for each choice in it. */
export const CHOICE_ERROR = 1.4;

/** The deals that measure how likely a deal usually is. */
export const PILOT_DEALS = 64;
/** Deals this many times as likely as those are always rolled out, and the rest in proportion. */
export const KEEP_RATIO = 1.0;
/** Whether a walk takes the place of that weighing. It needs rules with no draws, as double-nine's are. */
export const USES_WALK = IS_DOUBLE_NINE;
/** The swaps that a walk tries before its first deal, and between two deals. */
export const BURN_IN_SWAPS = 1000;
export const SWAPS_A_DEAL = 24;
/** A walk's deals are correlated: on two seeds, its means differed by this many times their errors. */
export const ERROR_FACTOR = USES_WALK ? 1.6 : 1.0;

/** Two plays are told apart when this many standard errors lie between them. */
export const DISTINCT = 2.0;
/** Where they are not, the steps that Hard gives up at most for each point of custom. */
export const CUSTOM_WORTH = 0.3;
/** And the steps for covering the partner's pass, which a person minds most. */
export const PARTNERS_PASS_WORTH = 4.0;

/** The work behind a picture of who holds what. It has no effect on a move. */
export const BELIEF_BUDGET: u32 = 60_000;
