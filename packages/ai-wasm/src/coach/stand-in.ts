import {
  EMPTY_LINE,
  isPlay,
  lay,
  parseAction,
  pipsOf,
  seatAfter,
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
  const steps: SeenStep[] = [];
  for (const action of view.actions.map(parseAction)) {
    const last = steps.at(-1);
    const before = last?.line ?? EMPTY_LINE;
    steps.push({
      seat: last ? seatAfter(table, last.seat, last.action) : view.opener,
      action,
      points: 0,
      events: [],
      line: isPlay(action) ? lay(table, before, action) : before,
    });
  }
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
