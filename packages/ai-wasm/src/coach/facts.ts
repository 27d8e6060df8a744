// Reasons why one play beats another. Each is true of the position, and follows from the view.

import {
  bears,
  highEnd,
  isDouble,
  knowledgeOf,
  lay,
  lowEnd,
  countOf,
  openPips,
  pipsOf,
  playsOn,
  pointsFor,
  sideOf,
  type Knowledge,
  type Line,
  type Pip,
  type Play,
  type Tile,
  type View,
} from '@boneyard/engine';

export type Fact =
  /** The best play scores `best` at once, and the other `played`. */
  | { kind: 'scores'; best: number; played: number }
  /** The play leaves this count, from which more unseen tiles score than after the best. */
  | { kind: 'exposes'; count: number; best: number; played: number }
  /** The best play leaves only these numbers, all of which the next seat lacks. */
  | { kind: 'blocks'; seat: number; pips: Pip[] }
  /** The play leaves only these numbers, all of which the partner lacks. */
  | { kind: 'blocksPartner'; seat: number; pips: Pip[] }
  /** How many of the tiles kept fit the ends after each. */
  | { kind: 'options'; best: number; played: number }
  /** The best play lays a double that the other keeps. */
  | { kind: 'double'; pip: Pip }
  /** How many unseen tiles fit the ends after each. */
  | { kind: 'control'; best: number; played: number }
  /** The pips of each tile. */
  | { kind: 'heavy'; best: number; played: number }
  /** The play gives up the hand's only tile with this number, and the best keeps it. */
  | { kind: 'lastOfNumber'; pip: Pip };

/** The table after a play. */
interface After {
  readonly tile: Tile;
  readonly line: Line;
  readonly kept: readonly Tile[];
}

interface Choice {
  readonly seat: number;
  readonly known: Knowledge;
  readonly best: After;
  readonly played: After;
}

type Finder = (choice: Choice) => Fact | false | undefined;

function measure(choice: Choice, of: (after: After) => number): { best: number; played: number } {
  return { best: of(choice.best), played: of(choice.played) };
}

function fitting(line: Line, tiles: readonly Tile[]): number {
  return new Set(playsOn(line, tiles).map((play) => play.tile)).size;
}

function shutsOut({ known }: Choice, seat: number, { line }: After): boolean {
  return openPips(line).every((pip) => known.lacks[seat]!.includes(pip));
}

const scores: Finder = (choice) => {
  const points = measure(choice, ({ line }) => pointsFor(choice.known.table, line));
  return points.best > points.played && { kind: 'scores', ...points };
};

const blocks: Finder = (choice) => {
  const seat = (choice.seat + 1) % choice.known.table.seats;
  const holds = shutsOut(choice, seat, choice.best) && !shutsOut(choice, seat, choice.played);
  return holds && { kind: 'blocks', seat, pips: openPips(choice.best.line) };
};

const blocksPartner: Finder = (choice) => {
  const { table } = choice.known;
  const seat = (choice.seat + 2) % table.seats;
  const isPartner = seat !== choice.seat && sideOf(table, seat) === sideOf(table, choice.seat);
  const holds =
    isPartner && shutsOut(choice, seat, choice.played) && !shutsOut(choice, seat, choice.best);
  return holds && { kind: 'blocksPartner', seat, pips: openPips(choice.played.line) };
};

const exposes: Finder = (choice) => {
  const { table, unseen } = choice.known;
  const scorers = measure(choice, ({ line }) => {
    const scoring = playsOn(line, unseen).filter(
      (reply) => pointsFor(table, lay(table, line, reply)) > 0,
    );
    return new Set(scoring.map((reply) => reply.tile)).size;
  });
  return (
    scorers.played > scorers.best && {
      kind: 'exposes',
      count: countOf(choice.played.line),
      ...scorers,
    }
  );
};

const options =
  (margin: number, atMost: number): Finder =>
  (choice) => {
    const fit = measure(choice, ({ line, kept }) => fitting(line, kept));
    return fit.played <= atMost && fit.best - fit.played >= margin && { kind: 'options', ...fit };
  };

const double: Finder = ({ best, played }) =>
  isDouble(best.tile) && !isDouble(played.tile) && { kind: 'double', pip: highEnd(best.tile) };

const control: Finder = (choice) => {
  const fit = measure(choice, ({ line }) => fitting(line, choice.known.unseen));
  return fit.played - fit.best >= 2 && { kind: 'control', ...fit };
};

const heavy: Finder = (choice) => {
  const pips = measure(choice, ({ tile }) => pipsOf(tile));
  return pips.best - pips.played >= 4 && { kind: 'heavy', ...pips };
};

const lastOfNumber: Finder = ({ best, played }) => {
  const keeps = ({ kept }: After, pip: Pip): boolean => kept.some((tile) => bears(tile, pip));
  const pip = [highEnd(played.tile), lowEnd(played.tile)].find(
    (end) => keeps(best, end) && !keeps(played, end),
  );
  return pip !== undefined && { kind: 'lastOfNumber', pip };
};

/** The weightier reasons come first. */
const FINDERS = [
  scores,
  blocks,
  blocksPartner,
  exposes,
  options(1, 0),
  double,
  control,
  options(2, Infinity),
  heavy,
  lastOfNumber,
];

/** The first fact that speaks for `best` over `played`, if any does. */
export function factFor(view: View, best: Play, played: Play): Fact | undefined {
  const known = knowledgeOf(view);
  const after = (play: Play): After => ({
    tile: play.tile,
    line: lay(known.table, known.line, play),
    kept: view.tiles.filter((tile) => tile !== play.tile),
  });
  const choice = { seat: view.seat, known, best: after(best), played: after(played) };
  // After a last tile nobody moves again, so only its count can matter.
  const finders = view.tiles.length === 1 ? [scores] : FINDERS;
  return finders.map((find) => find(choice)).find(Boolean) || undefined;
}
