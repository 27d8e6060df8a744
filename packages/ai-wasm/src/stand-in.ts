import {
  pipsOf,
  type Hand,
  type Knowledge,
  type Line,
  type Step,
  type View,
} from '@boneyard/engine';

/** A step of a view, with the line that it left. */
export interface SeenStep extends Step {
  readonly line: Line;
}

/**
 * A hand made from a view, so that the engine can say what a play scores. The other seats are given
 * the lightest unseen tiles, so whatever going out scores here, it scores at least that in truth.
 */
export function standInFor(view: View, known: Knowledge): Hand & { steps: SeenStep[] } {
  const { table, line, scores, sizes } = known;
  const steps = known.turns.map((turn) => ({ ...turn, points: 0, events: [] }));
  const rest = known.unseen.toSorted((a, b) => pipsOf(a) - pipsOf(b));
  return {
    table,
    order: [],
    target: view.target,
    startScores: view.scores,
    scores,
    opener: view.opener,
    forced: view.forced,
    mayDefer: view.legal.includes('defer'),
    extras: { firstHands: view.extra ?? 0, carry: 0 },
    turn: view.seat,
    line,
    steps,
    held: sizes.map((size, seat) => (seat === view.seat ? view.tiles : rest.splice(0, size))),
    boneyard: rest,
  };
}
