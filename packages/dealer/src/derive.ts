// What follows from a projection.

import {
  earlierIn,
  gameOf,
  isPlay,
  lineAfter,
  lineTableOf,
  parseAction,
  tableOf,
  type AnyHand,
  type AnyView,
  type Line,
  type Tile,
  type View,
} from '@boneyard/engine';
import type { Projection } from './project.ts';
import type { Seat } from './terms.ts';

export function stepsOf(projection: Projection): AnyHand['steps'][number][] {
  const game = gameOf(tableOf(projection));
  return projection.hand.steps.map(
    (step) => ({ ...step, action: game.parseAction(step.action) }) as never,
  );
}

/** A line game's line now, or after the hand's first `count` steps. */
export function lineOf(projection: Projection, count?: number): Line {
  const actions = projection.hand.steps.slice(0, count).map(({ action }) => parseAction(action));
  return lineAfter(lineTableOf(projection), actions.filter(isPlay));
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
): AnyView {
  const { hand, seat, target } = projection;
  if (seat === undefined) throw new RangeError("a watcher's projection holds no seat's view");
  const { number, startScores, opener, forced, extra, steps, turn, legal } = hand;
  const table = tableOf(projection);
  const view = gameOf(table).viewFrom(table, {
    hand: number,
    target,
    extra,
    scores: startScores,
    seat,
    opener,
    forced,
    turn: steps[index]?.seat ?? turn,
    tiles: tilesBefore(projection, index),
    actions: steps.slice(0, index).map((step) => step.action),
  });
  return {
    ...view,
    ...earlierIn(projection.record, number),
    ...(index >= steps.length && { legal }),
  };
}

/** The same, for what only the line games have. */
export function lineViewOf(projection: Projection, index?: number): View {
  lineTableOf(projection);
  return seatViewOf(projection, index) as View;
}

/** Whose each seat is. A person's stays theirs while a computer plays for them. */
export function ownersOf({ seats, record }: Projection): Seat[] {
  return seats.map((held, seat) => (record.players[seat]!.bot ? held : { name: held.name }));
}
