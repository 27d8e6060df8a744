import { formatAction, isPlay, type Action, type Play } from './action.ts';
import { IllegalAction } from './errors.ts';
import { EMPTY_LINE, lay, misfit, playsOn, pointsFor, type Line } from './line.ts';
import { settleDomino, settleLock, type Outcome } from './settlement.ts';
import { seatsOf, sideOf, sidesOf, type Table } from './table.ts';
import { heaviest, type Tile } from './tile.ts';

/** An action, who took it, and what its count scored. */
export interface Step {
  readonly seat: number;
  readonly action: Action;
  readonly points: number;
}

export interface Deal {
  readonly held: readonly (readonly Tile[])[];
  readonly boneyard: readonly Tile[];
}

/** Everything that decides how a hand begins. */
export interface HandStart {
  readonly table: Table;
  readonly order: readonly Tile[];
  readonly target?: number;
  readonly scores?: readonly number[];
  /** The seat that opens with any tile. Without one, the heaviest tile opens. */
  readonly leader?: number;
}

/** One hand, with every tile known. A seat is only ever given `viewOf` it. */
export interface Hand extends Deal {
  readonly table: Table;
  readonly order: readonly Tile[];
  readonly target: number;
  readonly startScores: readonly number[];
  readonly scores: readonly number[];
  readonly opener: number;
  readonly forced: boolean;
  readonly turn: number;
  readonly line: Line;
  readonly steps: readonly Step[];
  readonly outcome?: Outcome;
}

export function dealOut(table: Table, order: readonly Tile[]): Deal {
  const { handSize, seats } = table;
  return {
    held: seatsOf(table).map((seat) => order.slice(seat * handSize, (seat + 1) * handSize)),
    boneyard: order.slice(seats * handSize),
  };
}

export function startHand(start: HandStart): Hand {
  const { table, order, leader, target = table.target } = start;
  const scores = start.scores ?? sidesOf(table).map(() => 0);
  const deal = dealOut(table, order);
  const top = heaviest(deal.held.flat());
  const opener = leader ?? deal.held.findIndex((tiles) => tiles.includes(top));
  return {
    ...deal,
    table,
    order,
    target,
    startScores: scores,
    scores,
    opener,
    forced: leader === undefined,
    turn: opener,
    line: EMPTY_LINE,
    steps: [],
  };
}

/** The actions open to a seat that holds `tiles`. */
export function actionsFor(
  { table, line, forced }: Pick<Hand, 'table' | 'line' | 'forced'>,
  tiles: readonly Tile[],
  boneyardSize: number,
): Action[] {
  const plays = playsOn(line, forced && line.plays.length === 0 ? [heaviest(tiles)] : tiles);
  if (plays.length > 0) return plays;
  return [{ kind: table.draws && boneyardSize > 0 ? 'draw' : 'pass' }];
}

export function legalActions(hand: Hand): Action[] {
  return hand.outcome ? [] : actionsFor(hand, hand.held[hand.turn]!, hand.boneyard.length);
}

function objection(hand: Hand, action: Action): string | undefined {
  if (hand.outcome) return 'comes after the end of the hand';
  const legal = legalActions(hand);
  if (legal.map(formatAction).includes(formatAction(action))) return undefined;
  const instead = legal[0]!;
  const seat = `seat ${hand.turn}`;
  if (isPlay(action)) {
    if (!hand.held[hand.turn]!.includes(action.tile)) {
      return `is not possible: ${seat} does not hold ${action.tile}`;
    }
    const mustOpen = `is not allowed: the heaviest tile, ${formatAction(instead)}, must open`;
    return misfit(hand.line, action) ?? mustOpen;
  }
  if (isPlay(instead)) return `is not allowed: ${seat} can play ${formatAction(instead)}`;
  if (instead.kind === 'draw') return `is not allowed: ${seat} must draw`;
  return `is not possible: ${hand.table.draws ? 'the boneyard is empty' : 'this table does not draw'}`;
}

function scored(hand: Hand, seat: number, points: number): number[] {
  const side = sideOf(hand.table, seat);
  return hand.scores.with(side, hand.scores[side]! + points);
}

function ended(hand: Hand, outcome: Outcome): Hand {
  const scores = 'award' in outcome ? scored(hand, outcome.winner, outcome.award) : hand.scores;
  return { ...hand, scores, outcome };
}

function nextSeat(hand: Hand): number {
  return (hand.turn + 1) % hand.table.seats;
}

function play(hand: Hand, action: Play): Hand {
  const { table, turn: seat } = hand;
  const line = lay(table, hand.line, action);
  const points = pointsFor(table, line);
  const kept = hand.held[seat]!.filter((tile) => tile !== action.tile);
  const next: Hand = {
    ...hand,
    line,
    held: hand.held.with(seat, kept),
    scores: scored(hand, seat, points),
    steps: [...hand.steps, { seat, action, points }],
    turn: nextSeat(hand),
  };
  if (Math.max(...next.scores) >= hand.target) return ended(next, { kind: 'target', winner: seat });
  return kept.length === 0 ? ended(next, settleDomino(table, next.held, seat)) : next;
}

function draw(hand: Hand): Hand {
  const { turn: seat, held, boneyard } = hand;
  return {
    ...hand,
    held: held.with(seat, [...held[seat]!, boneyard[0]!]),
    boneyard: boneyard.slice(1),
    steps: [...hand.steps, { seat, action: { kind: 'draw' }, points: 0 }],
  };
}

function pass(hand: Hand): Hand {
  const steps: Step[] = [...hand.steps, { seat: hand.turn, action: { kind: 'pass' }, points: 0 }];
  const next = { ...hand, steps, turn: nextSeat(hand) };
  const locked = steps.slice(-hand.table.seats).every((step) => step.action.kind === 'pass');
  return locked ? ended(next, settleLock(hand.table, hand.held)) : next;
}

/** The hand after an action by the seat to move. Throws `IllegalAction`, saying why. */
export function act(hand: Hand, action: Action): Hand {
  const reason = objection(hand, action);
  if (reason) throw new IllegalAction(`"${formatAction(action)}" ${reason}`);
  if (isPlay(action)) return play(hand, action);
  return action.kind === 'draw' ? draw(hand) : pass(hand);
}

/** The hand as it stood after its first `count` actions. */
export function rewind(hand: Hand, count: number): Hand {
  const leader = hand.forced ? undefined : hand.opener;
  const start = startHand({ ...hand, scores: hand.startScores, leader });
  return hand.steps.slice(0, count).reduce((state, step) => act(state, step.action), start);
}

/** The hand before each of its actions, and after the last. */
export function historyOf(hand: Hand): Hand[] {
  const states = [rewind(hand, 0)];
  for (const step of hand.steps) states.push(act(states.at(-1)!, step.action));
  return states;
}
