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
  type ScoreEvent,
  type Tile,
  type View,
} from '@boneyard/engine';
import type { Both, Fact } from './facts.ts';
import { standInFor, type SeenStep } from './stand-in.ts';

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

/** What the engine would score if `seat` held `tiles` and laid one of them now. */
export function outlook(
  { hand }: After,
  seat: number,
  tiles: readonly Tile[],
): [Play, ScoreEvent[]][] {
  if (hand.outcome) return [];
  const toMove = { ...hand, turn: seat, held: hand.held.with(seat, tiles) };
  return playsOn(hand.line, tiles).map((play) => [
    play,
    [...act(toMove, play).steps.at(-1)!.events],
  ]);
}

/** The most that each of these tiles would count, leaving out those that count nothing. */
export function counts(after: After, seat: number, tiles: readonly Tile[]): number[] {
  const most = new Map<Tile, number>();
  for (const [{ tile }, events] of outlook(after, seat, tiles)) {
    const points = events.find((event) => event.kind === 'count')?.points ?? 0;
    if (points > (most.get(tile) ?? 0)) most.set(tile, points);
  }
  return [...most.values()];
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
