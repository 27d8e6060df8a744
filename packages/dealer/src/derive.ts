// What follows from a projection.

import {
  inViewOrder,
  isPlay,
  legalIn,
  lineAfter,
  parseAction,
  tableOf,
  type Line,
  type Step,
  type Tile,
  type View,
} from '@boneyard/engine';
import type { Projection } from './project.ts';
import type { Seat } from './terms.ts';

export function stepsOf({ hand }: Projection): Step[] {
  return hand.steps.map((step) => ({ ...step, action: parseAction(step.action) }));
}

/** The line now, or after the hand's first `count` steps. */
export function lineOf(projection: Projection, count?: number): Line {
  const actions = stepsOf(projection).map((step) => step.action);
  return lineAfter(tableOf(projection), actions.slice(0, count).filter(isPlay));
}

/** The seat's tiles before a step: those that it has laid since, less those that it has drawn. */
function tilesBefore(projection: Projection, index: number): Tile[] {
  const { tiles, drawn } = projection.hand;
  const since = stepsOf(projection)
    .slice(index)
    .filter((step) => step.seat === projection.seat)
    .map((step) => step.action);
  const draws = since.filter((action) => action.kind === 'draw').length;
  const drawnSince = drawn.slice(drawn.length - draws);
  const laidSince = since.filter(isPlay).map((play) => play.tile);
  return [...tiles, ...laidSince].filter((tile) => !drawnSince.includes(tile));
}

/** The seat's view now, or as it was before one of this hand's steps. */
export function seatViewOf(
  projection: Projection,
  index: number = projection.hand.steps.length,
): View {
  const { hand, seat, table, target } = projection;
  if (seat === undefined) throw new RangeError("a watcher's projection holds no seat's view");
  const tiles = tilesBefore(projection, index);
  const view = {
    table,
    rules: tableOf(projection).rules,
    target,
    extra: hand.extra,
    scores: hand.startScores,
    seat,
    opener: hand.opener,
    forced: hand.forced,
    tiles: inViewOrder(tiles),
    actions: hand.steps.slice(0, index).map((step) => step.action),
  };
  const isNow = index >= hand.steps.length;
  return { ...view, legal: isNow ? inViewOrder(hand.legal) : legalIn(view, hand.number > 1) };
}

/** Whose each seat is. A person's stays theirs while a computer plays for them. */
export function ownersOf({ seats, record }: Projection): Seat[] {
  return seats.map((held, seat) => (record.players[seat]!.bot ? held : { name: held.name }));
}
