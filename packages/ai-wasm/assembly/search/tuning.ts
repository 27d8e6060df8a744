// Every setting that trades strength against time. A change to any of them is a new build.

/** The work of one move at two seats, in evaluations of the net. */
export const TWO_SEAT_BUDGET: u32 = 48_000;
/** With more seats an evaluation takes longer, and the exact endgame never ends a search early. */
export const BUDGET: u32 = 36_000;
export const MAX_DEALS = 4096;
/** The positions that the exact endgame may visit before the roll-outs take over. */
export const ENDGAME_NODES = 300_000;
/** A play is dropped once it is this many standard errors behind the best. */
export const CUTOFF = 2.5;
/** The net's own opinion of a play counts for at least this many deals. */
export const PRIOR_DEALS = 10.0;
/** Its typical error, in steps. It counts for as many more deals as would give that error. */
export const NET_ERROR = 3.5;
/** At each of the seat's later choices, a roll-out takes 1 - λ of its value from the net. */
export const LAMBDA = 0.9;

/** The softmax temperature of the others' choices, in steps of the net: about a point each. */
export const TEMPERATURE = 1.2;
/** How often the others are taken to play at random, so that no choice ever rules a deal out. */
export const RANDOM_PLAY_RATE = 0.1;
/** Deals this many times as likely as the mean are always rolled out, and the rest in proportion. */
export const KEEP_RATIO = 1.5;

/** The fewest deals behind a value that the coach shows. It alone has no effect on a move. */
export const SECOND_LOOK = 400;
