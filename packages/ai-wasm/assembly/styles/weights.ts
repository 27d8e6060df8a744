// What each trait is worth, in points. The columns are in the order of `Trait`: double, pips, high
// end, own options, numbers kept, next lacks, partner lacks, replies, points, risk, customs, shown,
// defers, defers with a double.

export const GREEDY = memory.data<f64>([0, 1, 0.1, 0, 0, 0, 0, 0, 0, 0, 0, 0, -99, 0]);

/** Those of `src/players/tips.ts`. */
export const TIPS = memory.data<f64>([5, 0.35, 0, 1.5, 1, 3, -3, -0.5, 1, -0.5, 0, 0, 99, -198]);

export const CUSTOMS = memory.data<f64>([3, 0.2, 0, 1.5, 0, 0, -4.5, 0, 1, 0, 1.5, 1, 99, -198]);

/** The standard deviation of people's own weights about the tips'. */
export const SPREAD = memory.data<f64>([4, 0.3, 0, 1, 1, 2, 2, 0.4, 0.5, 0.4, 0.7, 0.7, 0, 0]);
