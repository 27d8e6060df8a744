// What a play is certain to score. The engine plays it on the lightest hands that the others could
// hold, so this needs neither the module nor any rule of its own.

import {
  act,
  bears,
  isPlay,
  knowledgeOf,
  parseAction,
  pipsOf,
  pointsFor,
  lay,
  seatsOf,
  sideOf,
  type Hand,
  type Knowledge,
  type Play,
  type Tile,
  type View,
} from '@boneyard/engine';

/** The opponents' pips always count, so they take the lightest tiles that any of them could hold. */
function lightestHands(view: View, known: Knowledge): (readonly Tile[])[] {
  const { table, sizes, lacks } = known;
  const others = seatsOf(table).filter((seat) => seat !== view.seat);
  const opponents = others.filter((seat) => sideOf(table, seat) !== sideOf(table, view.seat));
  const counted = table.rules.award === 'all' ? others : opponents;
  const pool = known.unseen
    .filter((tile) => counted.some((seat) => !lacks[seat]!.some((pip) => bears(tile, pip))))
    .toSorted((a, b) => pipsOf(a) - pipsOf(b));
  return sizes.map((size, seat) =>
    seat === view.seat ? view.tiles : pool.splice(0, counted.includes(seat) ? size : 0),
  );
}

function lightestHand(view: View, known: Knowledge): Hand {
  const { table, line, scores, turns } = known;
  return {
    table,
    line,
    scores,
    target: view.target,
    startScores: view.scores,
    opener: view.opener,
    forced: view.forced,
    turn: view.seat,
    mayDefer: false,
    extras: { firstHands: view.extra ?? 0, carry: 0 },
    steps: turns.map(({ seat, action }) => ({ seat, action, points: 0, events: [] })),
    held: lightestHands(view, known),
    order: [],
    boneyard: [],
  };
}

/** The least total that the side has after each play which goes out or counts, highest first. */
function certainTotals(view: View, known: Knowledge): { action: string; total: number }[] {
  const { table, line } = known;
  const scores = (play: Play): boolean =>
    view.tiles.length === 1 || pointsFor(table, lay(table, line, play)) > 0;
  return view.legal
    .flatMap((action) => {
      const play = parseAction(action);
      if (!isPlay(play) || !scores(play)) return [];
      const after = act(lightestHand(view, known), play);
      return { action, total: after.scores[sideOf(table, view.seat)]! };
    })
    .toSorted((a, b) => b.total - a.total);
}

/** The plays that win the match on the spot, however the hidden tiles lie. */
export function sureWins(view: View, known: Knowledge = knowledgeOf(view)): string[] {
  return certainTotals(view, known).flatMap(({ action, total }) =>
    total >= view.target ? action : [],
  );
}

/**
 * A play that needs no judgement: a sure win, or the arm on which the last tile scores most. Where
 * the target must be hit exactly, more is not always better.
 */
export function obviousPlay(view: View, known: Knowledge): string | undefined {
  const [most] = certainTotals(view, known);
  const isLastTile = view.tiles.length === 1 && known.table.rules.finish !== 'exact';
  return most && (most.total >= view.target || isLastTile) ? most.action : undefined;
}
