// Turns a view into what a build is given. The rules stay here, in the engine's hands.

import {
  bears,
  hash,
  isPlay,
  knowledgeOf,
  lay,
  openPips,
  parseAction,
  playsOn,
  pointsFor,
  sideOf,
  tilesOf,
  type Line,
  type Play,
  type Table,
  type View,
} from '@boneyard/engine';
import { leastTotalAfter } from './least-total.ts';
import type { Effect, Input, Setup } from './players/input.ts';

/** Each rule is named, so that one which is added to the engine reaches no build unasked. */
export function setupOf({ rules, sides, target: usual }: Table, target: number = usual): Setup {
  const { seats, tiles, draw, spinner, count, lead, lock, award, finish, entry } = rules;
  const { outBothEnds, outDouble, outDoubleBothEnds, outBlank, allPass, openingPass } = rules;
  const play = { seats, tiles, draw, spinner, count, lead, lock, award, finish, entry };
  const bonuses = { outBothEnds, outDouble, outDoubleBothEnds, outBlank, allPass, openingPass };
  return { target, setSize: tilesOf(rules.set).length, sides, ...play, ...bonuses };
}

/** Takes a view that `parseView` has put in order. */
export function inputOf(view: View): Input {
  const { target, scores, seat, opener, forced, tiles, actions, extra = 0, earlier = [] } = view;
  const known = knowledgeOf(view);
  const { table, sizes, lacks, unseen } = known;
  const next = (seat + 1) % table.seats;
  const nextMayHold = unseen.filter((tile) => !lacks[next]!.some((pip) => bears(tile, pip)));

  const countFor = (by: number, line: Line): number => {
    const points = pointsFor(table, line);
    const isPast = known.scores[sideOf(table, by)]! + points > target;
    return isPast && table.rules.finish === 'exact' ? 0 : points;
  };
  const effectOf = (play: Play): Effect => {
    const line = lay(table, known.line, play);
    const replies = table.rules.count === 'none' ? [] : playsOn(line, nextMayHold);
    const mayScore = tiles.length === 1 || pointsFor(table, line) > 0;
    return {
      tile: play.tile,
      open: openPips(line),
      count: countFor(seat, line),
      replies: replies.map((reply) => countFor(next, lay(table, line, reply))),
      leastTotal: mayScore ? leastTotalAfter(play, view, known) : undefined,
    };
  };
  const options = view.legal.map((action) => {
    const play = parseAction(action);
    return { action, effect: isPlay(play) ? effectOf(play) : undefined };
  });

  // It leaves out the fields that a bot's request may lack.
  const seed = hash([view.table, target, scores, seat, opener, forced, tiles, actions].join(':'));
  const seen = { seat, opener, forced, extra, scores, tiles, actions, earlier };
  return { setup: setupOf(table, target), seed, ...seen, sizes, lacks, nextMayHold, options };
}
