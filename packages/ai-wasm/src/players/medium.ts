import {
  bears,
  isDouble,
  isPlay,
  lay,
  openPips,
  parseAction,
  pipsOf,
  playsOn,
  pointsFor,
  sideOf,
  type Knowledge,
  type Line,
  type Play,
  type Tile,
  type View,
} from '@boneyard/engine';

// What each of the beginners' tips is worth, in points.
const DOUBLE = 5;
const PIP = 0.35;
const OWN_OPTION = 1.5;
const NUMBER_KEPT = 1;
const END_LACKED = 3;
const REPLY_LEFT = 0.5;
/** Fives and threes pays a point for every three to five pips of the count. */
const COUNT_POINT = { none: 0, fives: 1, 'fives-and-threes': 4 };

/** What a line's count gives a seat's side: nothing when it would pass an exact target. */
function countFor(seat: number, line: Line, view: View, { table, scores }: Knowledge): number {
  const points = pointsFor(table, line);
  const isPast = scores[sideOf(table, seat)]! + points > view.target;
  return isPast && table.rules.finish === 'exact' ? 0 : points;
}

/** The mean of what the next seat's possible tiles would score on this line. */
function exposure(view: View, known: Knowledge, line: Line, theirs: readonly Tile[]): number {
  const next = (view.seat + 1) % known.table.seats;
  const scores = playsOn(line, theirs).map((reply) =>
    countFor(next, lay(known.table, line, reply), view, known),
  );
  return scores.reduce((sum, points) => sum + points, 0) / Math.max(theirs.length, 1);
}

function meritOf(play: Play, view: View, known: Knowledge): number {
  const { table, lacks, sizes } = known;
  const line = lay(table, known.line, play);
  const open = openPips(line);
  const fits = (tile: Tile): boolean => open.some((pip) => bears(tile, pip));
  const kept = view.tiles.filter((tile) => tile !== play.tile);
  const next = (view.seat + 1) % table.seats;
  const theirs = known.unseen.filter((tile) => !lacks[next]!.some((pip) => bears(tile, pip)));
  const lackedBy = (seat: number): number =>
    open.filter((pip) => lacks[seat]!.includes(pip)).length;
  const partner = (view.seat + 2) % table.seats;
  const hasPartner = partner !== view.seat && sideOf(table, partner) === sideOf(table, view.seat);
  const countPoint = COUNT_POINT[table.rules.count];
  const risk = countPoint ? exposure(view, known, line, theirs) * Math.min(sizes[next]!, 4) : 0;
  return (
    DOUBLE * Number(isDouble(play.tile)) +
    PIP * pipsOf(play.tile) +
    OWN_OPTION * kept.filter(fits).length +
    NUMBER_KEPT * new Set(kept.flatMap((tile) => tile.split('-'))).size +
    END_LACKED * (lackedBy(next) - (hasPartner ? lackedBy(partner) : 0)) -
    REPLY_LEFT * theirs.filter(fits).length +
    countPoint * (countFor(view.seat, line, view, known) - risk / 2)
  );
}

/**
 * Medium adds up the tips that beginners are given, and looks no further ahead. Where it may, it
 * leaves the opening to its partner unless it holds a double.
 */
export function tipMerits(view: View, known: Knowledge): number[] {
  const deferring = view.tiles.some(isDouble) ? -Infinity : Infinity;
  return view.legal
    .map(parseAction)
    .map((action) => (isPlay(action) ? meritOf(action, view, known) : deferring));
}
