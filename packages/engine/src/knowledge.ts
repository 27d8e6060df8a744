import { formatAction, isPlay, parseAction } from './action.ts';
import { impossible } from './errors.ts';
import { actionsAt } from './hand.ts';
import { EMPTY_LINE, lay, misfit, openPips, type Line } from './line.ts';
import type { Objection } from './reasons.ts';
import { eventsInPlay, scoresAfter, type SeatAction } from './scoring.ts';
import { seatAfter, seatsOf, tableOf, type Table } from './table.ts';
import { bears, pipsIn, tilesOf, type Pip, type Tile } from './tile.ts';
import { inViewOrder, type View } from './view.ts';

/** What follows from a view. */
export interface Knowledge {
  readonly table: Table;
  readonly line: Line;
  /** Each action so far, with the seat that took it and the line that it left. */
  readonly turns: readonly (SeatAction & { readonly line: Line })[];
  readonly turn: number;
  /** Each side's total now, with this hand's counts and bonuses for passes. */
  readonly scores: readonly number[];
  /** How many tiles each seat holds. */
  readonly sizes: readonly number[];
  readonly boneyardSize: number;
  /** The tiles in other hands or the boneyard. */
  readonly unseen: readonly Tile[];
  /** The numbers that each seat's draws and passes prove it does not hold now. */
  readonly lacks: readonly (readonly Pip[])[];
}

/** For each number, how many of a seat's newest tiles could bear it. */
type MaxHolding = readonly number[];

function afterPlaying(holding: MaxHolding, tile: Tile): MaxHolding {
  const newest = Math.min(...holding.filter((_, pip) => bears(tile, pip as Pip)));
  return holding.map((tiles) => (tiles >= newest ? Math.max(tiles - 1, 0) : tiles));
}

function couldDefer(table: Table, view: Pick<View, 'forced'>): boolean {
  return table.rules.lead === 'winning-side' && !view.forced;
}

/** Throws `InputError` when the view's actions do not make a line. */
export function knowledgeOf(view: Omit<View, 'legal'>): Knowledge {
  const table = tableOf(view);
  const pips = pipsIn(table.rules.set);
  const set = tilesOf(table.rules.set);
  const sizes = seatsOf(table).map(() => table.rules.tiles);
  const holdings: MaxHolding[] = sizes.map((size) => pips.map(() => size));
  const laid = new Set<Tile>();
  const turns: Knowledge['turns'][number][] = [];
  let scores = [...view.scores];
  let boneyardSize = set.length - table.seats * table.rules.tiles;
  let line = EMPTY_LINE;
  let seat = view.opener;
  for (const [index, text] of view.actions.entries()) {
    const action = parseAction(text);
    const refuse = (objection: Objection): Error => impossible(index, text, objection);
    if (sizes.includes(0)) throw refuse({ code: 'handOver' });
    if (isPlay(action)) {
      if (!set.includes(action.tile)) throw refuse({ code: 'notInSet' });
      if (laid.has(action.tile)) throw refuse({ code: 'alreadyLaid' });
      const objection = misfit(line, action);
      if (objection) throw refuse(objection);
      line = lay(table, line, action);
      laid.add(action.tile);
      sizes[seat]!--;
      holdings[seat] = afterPlaying(holdings[seat]!, action.tile);
    } else if (action.kind === 'defer') {
      if (index > 0 || !couldDefer(table, view)) throw refuse({ code: 'cannotDefer' });
    } else {
      const open = openPips(line);
      const drawn = Number(action.kind === 'draw');
      if (drawn && !table.rules.draw) throw refuse({ code: 'noDrawing' });
      if (drawn > boneyardSize) throw refuse({ code: 'boneyardEmpty' });
      holdings[seat] = pips.map((pip) => (open.includes(pip) ? 0 : holdings[seat]![pip]!) + drawn);
      sizes[seat]! += drawn;
      boneyardSize -= drawn;
    }
    const turn = { seat, action, line, goesOut: sizes[seat] === 0 };
    scores = scoresAfter(scores, eventsInPlay({ table, target: view.target, scores }, turns, turn));
    turns.push(turn);
    seat = seatAfter(table, seat, action);
  }
  const unseen = set.filter((tile) => !laid.has(tile) && !view.tiles.includes(tile));
  const lacks = holdings.map((holding) => pips.filter((pip) => holding[pip] === 0));
  return { table, line, turns, turn: seat, scores, sizes, boneyardSize, unseen, lacks };
}

/**
 * The `legal` of a view of an unfinished hand, which is empty unless its seat is to move. Only an
 * opener who won the last hand may defer, and the rest of a view does not tell that from a lot.
 */
export function legalIn(
  view: Omit<View, 'legal'>,
  followsAHand: boolean,
  known: Knowledge = knowledgeOf(view),
): string[] {
  if (known.turn !== view.seat) return [];
  const canDefer = followsAHand && view.actions.length === 0 && couldDefer(known.table, view);
  const actions = actionsAt({ ...known, forced: view.forced, tiles: view.tiles, canDefer });
  return inViewOrder(actions.map(formatAction));
}
