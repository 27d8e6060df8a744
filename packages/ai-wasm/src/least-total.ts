// What a play is certain to score. The engine plays it on the lightest hands that the others could
// hold, so this needs neither the module nor any rule of its own.

import {
  act,
  bears,
  pipsOf,
  seatsOf,
  sideOf,
  type Knowledge,
  type Play,
  type Tile,
  type View,
} from '@boneyard/engine';
import { standInFor } from './stand-in.ts';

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

/** The least total that the seat's side can have after a play. */
export function leastTotalAfter(play: Play, view: View, known: Knowledge): number {
  const hand = { ...standInFor(view, known), held: lightestHands(view, known) };
  return act(hand, play).scores[sideOf(known.table, view.seat)]!;
}
