// Two plays from one view, side by side, and the measures that the finders take of them.

import {
  act,
  bears,
  endOf,
  knowledgeOf,
  openPips,
  playsOn,
  seatsOf,
  sideOf,
  type Hand,
  type Knowledge,
  type Pip,
  type Play,
  type Tile,
  type View,
} from '@boneyard/engine';
import type { Both, Fact } from './facts.ts';
import { standInFor, type SeenStep } from '../stand-in.ts';

/** The table after a play. */
export interface After {
  readonly tile: Tile;
  readonly hand: Hand;
  readonly open: readonly Pip[];
  readonly kept: readonly Tile[];
}

export interface Choice {
  readonly seat: number;
  readonly next: number;
  readonly partner?: number;
  readonly known: Knowledge;
  readonly steps: readonly SeenStep[];
  readonly best: After;
  readonly played: After;
}

export type Finder = (choice: Choice) => Fact | false | undefined;

export function measure(choice: Choice, of: (after: After) => number): Both {
  return { best: of(choice.best), played: of(choice.played) };
}

export function fitting({ open }: After, tiles: readonly Tile[]): number {
  return tiles.filter((tile) => open.some((pip) => bears(tile, pip))).length;
}

export function countBearing(tiles: readonly Tile[], pip: Pip): number {
  return tiles.filter((tile) => bears(tile, pip)).length;
}

export function shutsOut({ known }: Choice, seat: number, { open }: After): boolean {
  return open.every((pip) => known.lacks[seat]!.includes(pip));
}

/** One of `pips` that is open after one play and not after the other. */
export function openOnlyAfter(one: After, other: After, pips: readonly Pip[]): Pip | undefined {
  return one.open.find((pip) => pips.includes(pip) && !other.open.includes(pip));
}

/** The numbers that a seat opened with or turned an end to, and may still hold. */
export function putUpBy({ steps, known }: Choice, seat: number): Pip[] {
  return steps
    .filter((step) => step.seat === seat)
    .flatMap(({ action, line }) => {
      if (action.kind === 'open') return openPips(line);
      return action.kind === 'play' ? [endOf(line, action.arm)!.pip] : [];
    })
    .filter((pip) => !known.lacks[seat]!.includes(pip))
    .filter((pip) => known.unseen.some((tile) => bears(tile, pip)));
}

/** Whether the pips left in hand can change who wins it, or what it pays. */
export function pipsMatter({ known }: Choice): boolean {
  const { award, lock } = known.table.rules;
  return award !== 'point' || lock !== 'nobody';
}

function mayHold({ known }: Choice, seat: number, tile: Tile): boolean {
  return !known.lacks[seat]!.some((pip) => bears(tile, pip));
}

/** The unseen tiles that the next seat may hold, or may draw. */
export function nextMayLay(choice: Choice): Tile[] {
  const { table, boneyardSize, unseen } = choice.known;
  const canDraw = table.rules.draw && boneyardSize > 0;
  return unseen.filter((tile) => canDraw || mayHold(choice, choice.next, tile));
}

/** The hand after each play that the next seat could make. */
export function repliesTo(choice: Choice, { hand }: After): Hand[] {
  const { next, known } = choice;
  return playsOn(hand.line, nextMayLay(choice)).map((play) => {
    // At an exact finish, the count of a last tile is lost if the award takes it past the target.
    const goesOut = known.sizes[next] === 1 && mayHold(choice, next, play.tile);
    const spare = goesOut ? [] : known.unseen.filter((tile) => tile !== play.tile).slice(0, 1);
    return act({ ...hand, held: hand.held.with(next, [play.tile, ...spare]) }, play);
  });
}

/** The hand after each play that the seat to move could make. */
export function playsFrom(hand: Hand): Hand[] {
  if (hand.outcome) return [];
  return playsOn(hand.line, hand.held[hand.turn]!).map((play) => act(hand, play));
}

function othersMustPass(choice: Choice, after: After): boolean {
  const { table, unseen } = choice.known;
  const isShutOut = (seat: number): boolean =>
    seat === choice.seat || shutsOut(choice, seat, after);
  return fitting(after, unseen) === 0 || (!table.rules.draw && seatsOf(table).every(isShutOut));
}

/**
 * The hand after each play that the seat could make next, if the ends stay as they are. The others
 * are left no tiles, so that going out is never counted on to bring enough pips for the entry.
 */
export function followUps(choice: Choice, after: After): Hand[] {
  const { seat } = choice;
  const held = after.hand.held.map((tiles, each) => (each === seat ? tiles : []));
  let hand: Hand = { ...after.hand, held, boneyard: [] };
  // Without the steps, the engine pays no bonus for passes that may never happen.
  if (!othersMustPass(choice, after)) return playsFrom({ ...hand, turn: seat, steps: [] });
  while (hand.turn !== seat) hand = act(hand, { kind: 'pass' });
  return playsFrom(hand);
}

/** The tile that was laid last in each of these hands, once each. */
export function lastTiles(hands: readonly Hand[]): Tile[] {
  return [...new Set(hands.map(({ line }) => line.plays.at(-1)!.tile))];
}

/** What the count of the last play added to the score: 0 if the rules did not let it count. */
export function counted({ steps }: Hand): number {
  return steps.at(-1)!.points;
}

/** How many different tiles scored as the last play of these hands. */
export function scorers(hands: readonly Hand[]): number {
  return lastTiles(hands.filter((hand) => counted(hand) > 0)).length;
}

export function choiceBetween(view: View, best: Play, played: Play): Choice {
  const { seat } = view;
  const known = knowledgeOf(view);
  const { table } = known;
  const before = standInFor(view, known);
  const after = (play: Play): After => {
    const hand = act(before, play);
    return { tile: play.tile, hand, open: openPips(hand.line), kept: hand.held[seat]! };
  };
  return {
    seat,
    next: (seat + 1) % table.seats,
    partner: seatsOf(table).find(
      (each) => each !== seat && sideOf(table, each) === sideOf(table, seat),
    ),
    known,
    steps: before.steps,
    best: after(best),
    played: after(played),
  };
}
