import {
  bears,
  isDouble,
  lay,
  openPips,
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
const COUNT = 1;

/** The mean of what the next seat's possible tiles would score on this line. */
function exposure(known: Knowledge, line: Line, theirs: readonly Tile[]): number {
  const scores = playsOn(line, theirs).map((reply) =>
    pointsFor(known.table, lay(known.table, line, reply)),
  );
  return scores.reduce((sum, points) => sum + points, 0) / Math.max(theirs.length, 1);
}

/** Medium adds up the tips that beginners are given, and looks no further ahead. */
export function mediumMerit(play: Play, view: View, known: Knowledge): number {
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
  const risk = table.countsFives ? exposure(known, line, theirs) * Math.min(sizes[next]!, 4) : 0;
  return (
    DOUBLE * Number(isDouble(play.tile)) +
    PIP * pipsOf(play.tile) +
    OWN_OPTION * kept.filter(fits).length +
    NUMBER_KEPT * new Set(kept.flatMap((tile) => tile.split('-'))).size +
    END_LACKED * (lackedBy(next) - (hasPartner ? lackedBy(partner) : 0)) -
    REPLY_LEFT * theirs.filter(fits).length +
    COUNT * (pointsFor(table, line) - risk / 2)
  );
}
