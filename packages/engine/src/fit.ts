// Finds a deal that could have led to a view, by matching tiles to places in the order.

import { formatAction, isPlay, type Action } from './action.ts';
import { IllegalAction, impossible } from './errors.ts';
import { act, startHand, type Hand } from './hand.ts';
import { knowledgeOf, type Knowledge } from './knowledge.ts';
import { openPips } from './line.ts';
import type { Objection } from './reasons.ts';
import { orderOf } from './shuffle.ts';
import { bears, heaviest, tilesOf, type Tile } from './tile.ts';
import type { View } from './view.ts';

type Position = Omit<View, 'legal'>;

/** A further condition on who holds the unseen tiles now. The boneyard has no seat. */
export type MayHold = (tile: Tile, seat: number | undefined) => boolean;

/** A place in the order: the seat that takes its tile, and the action that draws it, or -1. */
interface Place {
  readonly seat?: number;
  readonly time: number;
}

function placesOf({ table, turns }: Knowledge): Place[] {
  const { set, seats, tiles } = table.rules;
  const dealt = Array.from({ length: seats * tiles }, (_, at) => ({
    seat: Math.floor(at / tiles),
    time: -1,
  }));
  const drawn = turns.flatMap(({ seat, action }, time) =>
    action.kind === 'draw' ? { seat, time } : [],
  );
  return tilesOf(set).map((_, at) => dealt[at] ?? drawn[at - dealt.length] ?? { time: Infinity });
}

/** Each tile's place, if every tile can have one, by augmenting paths (Kuhn's algorithm). */
function matchAll(options: readonly (readonly number[])[]): number[] | undefined {
  const tileAt: number[] = [];
  function place(tile: number, tried: Set<number>): boolean {
    const vacate = (at: number): boolean => !tried.has(at) && place(tileAt[at]!, tried.add(at));
    const found =
      options[tile]!.find((at) => tileAt[at] === undefined) ?? options[tile]!.find(vacate);
    if (found !== undefined) tileAt[found] = tile;
    return found !== undefined;
  }
  return options.every((_, tile) => place(tile, new Set())) ? tileAt : undefined;
}

function forcedOpening(view: Position, { line }: Knowledge): Tile | undefined {
  if (!view.forced) return undefined;
  return line.plays[0]?.tile ?? (view.opener === view.seat ? heaviest(view.tiles) : undefined);
}

/** An order that agrees with the seat's own tiles and the first `count` actions. It follows `tiles` where it can. */
function orderFitting(
  view: Position,
  known: Knowledge,
  count: number,
  tiles: readonly Tile[],
  mayHold: MayHold = () => true,
): Tile[] | undefined {
  const { turns } = known;
  const places = placesOf(known);
  const ownDraws = places.filter(({ seat, time }) => seat === view.seat && time >= 0);
  const opening = forcedOpening(view, known);
  const stuck = turns
    .slice(0, count)
    .flatMap(({ seat, action, line }, time) =>
      action.kind === 'draw' || action.kind === 'pass' ? { seat, time, pips: openPips(line) } : [],
    );

  function placesFor(tile: Tile): (place: Place) => boolean {
    const laid = turns.findIndex(({ action }) => isPlay(action) && action.tile === tile);
    const isOwn = view.tiles.includes(tile) || turns[laid]?.seat === view.seat;
    const isKnown = laid >= 0 && (isOwn || laid < count);
    const drawnAt = view.drawn?.length === ownDraws.length ? view.drawn.indexOf(tile) : undefined;
    const until = isKnown ? laid : Infinity;
    const fitted = stuck.filter(
      ({ time, pips }) => time < until && pips.some((pip) => bears(tile, pip)),
    );
    return (place) => {
      const { seat, time } = place;
      if (isOwn !== (seat === view.seat)) return false;
      if (isOwn && drawnAt !== undefined && ownDraws.indexOf(place) !== drawnAt) return false;
      if (isKnown ? seat !== turns[laid]!.seat || time > laid : !isOwn && !mayHold(tile, seat))
        return false;
      if (opening && time < 0 && heaviest([opening, tile]) !== opening) return false;
      return !fitted.some((turn) => turn.seat === seat && turn.time > time);
    };
  }

  const options = tiles.map((tile) => {
    const fits = placesFor(tile);
    return places.flatMap((place, at) => (fits(place) ? at : []));
  });
  return matchAll(options)?.map((tile) => tiles[tile]!);
}

function objectionTo(view: Position, index: number, seat: number, action: Action): Objection {
  if (!isPlay(action)) return { code: 'holdsAFit', seat };
  return view.forced && index === 0 ? { code: 'notHeaviest' } : { code: 'cannotHold', seat };
}

/** Whether some deal leads to the view and meets a further condition. */
export function canFit(view: Position, mayHold?: MayHold): boolean {
  const known = knowledgeOf(view);
  const tiles = tilesOf(known.table.rules.set);
  return orderFitting(view, known, view.actions.length, tiles, mayHold) !== undefined;
}

/**
 * A whole hand of which this is a view. Each salt deals the unseen tiles in its own way. Throws
 * `InputError`, naming the first action that no deal allows.
 */
export function handFitting(view: Position & { readonly legal?: View['legal'] }, salt = ''): Hand {
  const known = knowledgeOf(view);
  const { table, turns } = known;
  const { target, scores, forced, opener, extra = 0, actions, earlier } = view;
  const shuffled = orderOf(salt, '', table.rules.set);
  const order = orderFitting(view, known, turns.length, shuffled);
  if (!order) {
    const index = Math.max(
      turns.findIndex((_, at) => !orderFitting(view, known, at + 1, shuffled)),
      0,
    );
    const { seat, action } = turns[index] ?? {
      seat: opener,
      action: { kind: 'open', tile: heaviest(view.tiles) },
    };
    throw impossible(index, formatAction(action), objectionTo(view, index, seat, action));
  }
  // Only the winner of an earlier hand may defer.
  const mayDefer =
    actions[0] === 'defer' || (view.legal?.includes('defer') ?? scores.some(Boolean));
  const extras = { firstHands: extra, carry: 0 };
  // The opener is named even where it is forced, since before the opening the order need not show it.
  const dealt = startHand({ table, order, target, scores, leader: opener, extras, earlier });
  const start = { ...dealt, forced, mayDefer: dealt.mayDefer && mayDefer && !forced };
  return turns.reduce<Hand>((hand, { action }, index) => {
    try {
      return act(hand, action);
    } catch (error) {
      if (!(error instanceof IllegalAction) || error.reason.code !== 'illegal') throw error;
      throw impossible(index, error.reason.action, error.reason.objection);
    }
  }, start);
}
