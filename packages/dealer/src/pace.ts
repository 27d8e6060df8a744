interface Turns {
  readonly turn: number;
  readonly sizes: readonly number[];
  readonly steps: readonly { readonly seat: number }[];
  readonly isSpent?: boolean;
}

/** A round of computers takes no longer than this many usual pauses, however many seats there are. */
const PAUSES_A_ROUND = 3;
/** For a later action in the same turn, or one that can change nothing. */
const FOLLOWING = 0.4;

/** How much of the usual pause a computer leaves before its next action. */
export function shareOfPause({ turn, sizes, steps, isSpent }: Turns): number {
  const share = Math.min(PAUSES_A_ROUND / (sizes.length - 1), 1);
  return isSpent || steps.at(-1)?.seat === turn ? FOLLOWING * share : share;
}
