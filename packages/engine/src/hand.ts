import { formatAction, isPlay, type Action, type Play } from './action.ts';
import { IllegalAction } from './errors.ts';
import { EMPTY_LINE, lay, misfit, playsOn, pointsFor, type Line } from './line.ts';
import type { Objection } from './reasons.ts';
import {
  claimOf,
  countJoinsAward,
  eventsInPlay,
  outBonus,
  scoresAfter,
  settlementOf,
  type Claim,
  type Extras,
  type ScoreEvent,
  type SeatAction,
} from './scoring.ts';
import { settleDomino, settleLock, type Outcome } from './settlement.ts';
import { seatAfter, seatsOf, sidesOf, type AnyTable, type Table } from './table.ts';
import { heaviest, type Tile } from './tile.ts';

/** An action, who took it, and what it scored. */
export interface Step extends SeatAction {
  /** What its count scored. */
  readonly points: number;
  /** All that it scored and why. The last step of a hand has the settlement too. */
  readonly events: readonly ScoreEvent[];
}

export interface Deal {
  readonly held: readonly (readonly Tile[])[];
  readonly boneyard: readonly Tile[];
}

/** A finished hand of the match, with its tiles open. The fields that a view has mean the same. */
export interface EarlierHand {
  readonly scores: readonly number[];
  readonly opener: number;
  readonly forced: boolean;
  /** Each seat's tiles. */
  readonly dealt: readonly (readonly Tile[])[];
  /** The tile of each draw, in order. */
  readonly drawn: readonly Tile[];
  readonly actions: readonly string[];
}

/** Everything that decides how a hand begins. */
export interface HandStart {
  readonly table: Table;
  readonly order: readonly Tile[];
  readonly target?: number;
  readonly scores?: readonly number[];
  /** The seat that opens with any tile. Without one, the heaviest tile opens. */
  readonly leader?: number;
  /** Whether the leader may give the opening to its partner. */
  readonly mayDefer?: boolean;
  readonly extras?: Extras;
  readonly earlier?: readonly EarlierHand[];
}

/** One hand, with every tile known. A seat is only ever given `viewOf` it. */
export interface Hand extends Deal {
  readonly table: Table;
  readonly order: readonly Tile[];
  readonly target: number;
  readonly startScores: readonly number[];
  readonly scores: readonly number[];
  /** The seat that acts first. */
  readonly opener: number;
  readonly forced: boolean;
  readonly mayDefer: boolean;
  readonly extras: Extras;
  readonly earlier?: readonly EarlierHand[];
  readonly turn: number;
  readonly line: Line;
  readonly steps: readonly Step[];
  readonly outcome?: Outcome;
}

export function dealOut(table: AnyTable, order: readonly Tile[]): Deal {
  const { tiles: handSize, seats } = table.rules;
  return {
    held: seatsOf(table).map((seat) => order.slice(seat * handSize, (seat + 1) * handSize)),
    boneyard: order.slice(seats * handSize),
  };
}

export function startHand(start: HandStart): Hand {
  const { table } = start;
  const { order, leader, target = table.target, extras = { firstHands: 0, carry: 0 } } = start;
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
    mayDefer:
      leader !== undefined && table.rules.lead === 'winning-side' && start.mayDefer !== false,
    extras,
    earlier: start.earlier,
    turn: opener,
    line: EMPTY_LINE,
    steps: [],
  };
}

/** What decides the actions of the seat to move. All of it is in that seat's view. */
interface Position extends Pick<Hand, 'table' | 'line' | 'forced'> {
  readonly tiles: readonly Tile[];
  readonly boneyardSize: number;
  readonly canDefer: boolean;
}

/** The plays, or else the draw or the pass. */
export function actionsAt(position: Position): Action[] {
  const { table, line, forced, tiles, boneyardSize, canDefer } = position;
  const plays = playsOn(line, forced && line.plays.length === 0 ? [heaviest(tiles)] : tiles);
  if (plays.length === 0) return [{ kind: table.rules.draw && boneyardSize > 0 ? 'draw' : 'pass' }];
  return canDefer ? [...plays, { kind: 'defer' }] : plays;
}

export function legalActions(hand: Hand): Action[] {
  const { table, line, forced, held, turn, boneyard, mayDefer, steps, outcome } = hand;
  if (outcome) return [];
  const [tiles, canDefer] = [held[turn]!, mayDefer && steps.length === 0];
  return actionsAt({ table, line, forced, tiles, boneyardSize: boneyard.length, canDefer });
}

function objectionTo(hand: Hand, action: Action): Objection | undefined {
  if (hand.outcome) return { code: 'handOver' };
  const legal = legalActions(hand);
  if (legal.map(formatAction).includes(formatAction(action))) return undefined;
  if (action.kind === 'defer') return { code: 'cannotDefer' };
  const instead = legal[0]!;
  const seat = hand.turn;
  if (isPlay(action)) {
    if (!hand.held[seat]!.includes(action.tile))
      return { code: 'notHeld', seat, tile: action.tile };
    return misfit(hand.line, action) ?? { code: 'mustOpen', tile: formatAction(instead) };
  }
  if (isPlay(instead)) return { code: 'canPlay', seat, play: formatAction(instead) };
  if (instead.kind === 'draw') return { code: 'mustDraw', seat };
  return { code: hand.table.rules.draw ? 'boneyardEmpty' : 'noDrawing' };
}

/** Adds events to the last step and to the scores. */
function withEvents(hand: Hand, added: readonly ScoreEvent[]): Hand {
  if (added.length === 0) return hand;
  const step = hand.steps.at(-1)!;
  const events = [...step.events, ...added];
  const points = events.find((event) => event.kind === 'count')?.points ?? 0;
  return {
    ...hand,
    scores: scoresAfter(hand.scores, added),
    steps: hand.steps.with(-1, { ...step, points, events }),
  };
}

/** The hand once the seat to move has acted, with its tiles already moved in `moved`. */
function stepped(hand: Hand, action: Action, moved: Partial<Hand> = {}): Hand {
  const seat = hand.turn;
  const next: Hand = {
    ...hand,
    ...moved,
    steps: [...hand.steps, { seat, action, points: 0, events: [] }],
    turn: seatAfter(hand.table, seat, action),
  };
  const goesOut = next.held[seat]!.length === 0;
  return withEvents(
    next,
    eventsInPlay(hand, hand.steps, { seat, action, line: next.line, goesOut }),
  );
}

function settled(hand: Hand, outcome: Outcome, count: Claim[] = [], bonus: Claim[] = []): Hand {
  if (!('award' in outcome)) return { ...hand, outcome };
  const claims: Claim[] = [...count, { kind: 'award', worth: outcome.award }, ...bonus];
  return { ...withEvents(hand, settlementOf(hand, outcome.winner, claims)), outcome };
}

function play(hand: Hand, action: Play): Hand {
  const { table, turn: seat } = hand;
  const line = lay(table, hand.line, action);
  const kept = hand.held[seat]!.filter((tile) => tile !== action.tile);
  const next = stepped(hand, action, { line, held: hand.held.with(seat, kept) });
  if (Math.max(...next.scores) >= hand.target)
    return settled(next, { kind: 'target', winner: seat });
  if (kept.length > 0) return next;
  return settled(
    next,
    settleDomino(table, next.held, seat),
    countJoinsAward(table) ? claimOf('count', pointsFor(table, line)) : [],
    outBonus(table, hand.line, action.tile),
  );
}

function draw(hand: Hand): Hand {
  const { turn: seat, held, boneyard } = hand;
  return stepped(
    hand,
    { kind: 'draw' },
    { held: held.with(seat, [...held[seat]!, boneyard[0]!]), boneyard: boneyard.slice(1) },
  );
}

function pass(hand: Hand): Hand {
  const next = stepped(hand, { kind: 'pass' });
  const locked = next.steps.slice(-hand.table.seats).every((step) => step.action.kind === 'pass');
  if (!locked) return next;
  const locker = next.steps.findLast((step) => isPlay(step.action))!.seat;
  return settled(next, settleLock(hand.table, hand.held, locker));
}

/** The hand after an action by the seat to move. Throws `IllegalAction`, saying why. */
export function act(hand: Hand, action: Action): Hand {
  const objection = objectionTo(hand, action);
  if (objection)
    throw new IllegalAction({ code: 'illegal', action: formatAction(action), objection });
  if (isPlay(action)) return play(hand, action);
  if (action.kind === 'defer') return stepped(hand, action);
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
