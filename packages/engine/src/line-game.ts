import { formatAction, parseAction } from './action.ts';
import { earlierAfter } from './earlier.ts';
import type { Game } from './game.ts';
import { act, legalActions, rewind, startHand, type Hand } from './hand.ts';
import { legalIn } from './knowledge.ts';
import { extrasAfter, lastHandOf, nextLeader } from './next-hand.ts';
import { parseView } from './request.ts';
import { lotOf, orderOf } from './shuffle.ts';
import { inViewOrder, viewOf, type View } from './view.ts';

/** The games in which tiles are laid in one line, and the highest score wins. */
export const LINE_GAME: Game<Hand, View> = {
  recordVersion: 2,
  orderOf: (table, seed, cut) => orderOf(seed, cut, table.rules.set),
  opensByLot: (table) => table.rules.first === 'lot',
  deal({ table, target, cut, hands }, seed) {
    const last = hands.at(-1);
    const firstLeader = this.opensByLot(table) ? lotOf(seed, cut, table.seats) : undefined;
    return startHand({
      table,
      target,
      order: this.orderOf(table, seed, cut, hands.length + 1),
      scores: last?.scores,
      leader: last ? nextLeader(last) : firstLeader,
      mayDefer: last !== undefined,
      extras: extrasAfter(table, hands.length, last && lastHandOf(last)),
      earlier: last && earlierAfter(last),
    });
  },
  arrange: startHand,
  parseAction,
  legalActions: (hand) => legalActions(hand).map(formatAction),
  act: (hand, action) => act(hand, parseAction(action)),
  rewind,
  viewOf,
  viewFrom({ id, rules }, { hand, turn: _turn, tiles, ...seen }) {
    const view = { table: id, rules, ...seen, tiles: inViewOrder(tiles) };
    return { ...view, legal: legalIn(view, hand > 1) };
  },
  parseView,
  isWon: ({ hands, target }) => Math.max(0, ...(hands.at(-1)?.scores ?? [])) >= target,
  bestOf: (scores) => Math.max(...scores),
};
