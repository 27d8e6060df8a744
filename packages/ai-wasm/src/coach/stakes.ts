// How much a hand is worth at a table. It is measured by playing the rules, so that the coach needs
// no figure for any table or bonus.

import {
  act,
  hash,
  isPlay,
  lay,
  pointsFor,
  type Action,
  legalActions,
  MAX_TARGET,
  orderOf,
  sidesOf,
  startHand,
  type Hand,
  type Table,
} from '@boneyard/engine';

const HANDS = 120;
/** The root mean square of a side's margin in a hand of Draw, where the grades were set. */
const USUAL_SPREAD = 24;
/** Under some house rules hardly any hand scores. */
const LEAST_SPREAD = 0.4;

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/** What each side scored in a hand. A return to love takes none of it back. */
export function pointsIn(hand: Hand): number[] {
  const events = hand.steps.flatMap((step) => step.events).filter(({ kind }) => kind !== 'love');
  return sidesOf(hand.table).map((side) =>
    sum(events.filter((event) => event.side === side).map((event) => event.points)),
  );
}

/** A side's points in a hand, less the mean of the others'. */
export function marginIn(hand: Hand, side: number): number {
  const points = pointsIn(hand);
  return points[side]! - (sum(points) - points[side]!) / (points.length - 1);
}

/** Hands played by taking the highest count, or else the first play. The same rules give the same. */
export function sampleHands(table: Table, count: number): Hand[] {
  return Array.from({ length: count }, (_, index) => {
    const order = orderOf(hash(`stakes:${index}`), '', table.rules.set);
    let hand = startHand({ table, order, target: MAX_TARGET });
    const worth = (action: Action): number =>
      isPlay(action) ? pointsFor(table, lay(table, hand.line, action)) : 0;
    while (!hand.outcome)
      hand = act(hand, legalActions(hand).toSorted((a, b) => worth(b) - worth(a))[0]!);
    return hand;
  });
}

function measureScale(table: Table): number {
  const margins = sampleHands(table, HANDS).flatMap((hand) =>
    sidesOf(table).map((side) => marginIn(hand, side)),
  );
  const spread = Math.sqrt(sum(margins.map((margin) => margin ** 2)) / margins.length);
  return 2 ** Math.round(Math.log2(Math.max(spread, LEAST_SPREAD) / USUAL_SPREAD));
}

const scales = new Map<string, number>();

/** How many of this table's points are as serious as one point at Draw: a power of two. */
export function scaleOf(table: Table): number {
  const key = JSON.stringify(table.rules);
  if (!scales.has(key)) scales.set(key, measureScale(table));
  return scales.get(key)!;
}

/** Whether a point is a whole hand. */
export function countsHands({ rules }: Table): boolean {
  return rules.award === 'point' && rules.count === 'none';
}
