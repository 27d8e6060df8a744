import type { Input } from './input.ts';

/** The plays that go out or count, with the highest certain total first. */
function byLeastTotal({ options }: Input): { action: string; total: number }[] {
  return options
    .flatMap(({ action, effect }) =>
      effect?.leastTotal === undefined ? [] : { action, total: effect.leastTotal },
    )
    .toSorted((a, b) => b.total - a.total);
}

/** The plays that win the match on the spot, however the hidden tiles lie. */
export function sureWins(input: Input): string[] {
  return byLeastTotal(input).flatMap(({ action, total }) =>
    total >= input.setup.target ? action : [],
  );
}

/**
 * A play that needs no judgement: a sure win, or the arm on which the last tile scores most. Where
 * the target must be hit exactly, more is not always better.
 */
export function obviousPlay(input: Input): string | undefined {
  const isLastTile = input.tiles.length === 1 && input.setup.finish !== 'exact';
  return isLastTile ? byLeastTotal(input)[0]?.action : sureWins(input)[0];
}
