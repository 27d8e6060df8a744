import { formatAction } from '../action.ts';
import type { Game } from '../game.ts';
import { lotOf, orderOf } from '../shuffle.ts';
import { seatsOf } from '../table.ts';
import { parseTrainAction } from './action.ts';
import { engineOf, isSpent } from './board.ts';
import { actOnTrains, legalTrainActions, startTrainHand, type TrainHand } from './hand.ts';
import { parseTrainView, trainViewFrom, trainViewOf, type TrainView } from './view.ts';

export const TRAIN_GAME: Game<TrainHand, TrainView> = {
  recordVersion: 3,
  orderOf: (table, seed, cut, hand) =>
    orderOf(seed, cut, table.rules.set).filter((tile) => tile !== engineOf(table, hand)),
  opensByLot: () => true,
  deal({ table, target, cut, hands }, seed) {
    const [last, number] = [hands.at(-1), hands.length + 1];
    return startTrainHand({
      table,
      target,
      number,
      order: this.orderOf(table, seed, cut, number),
      opener: last ? (last.opener + 1) % table.seats : lotOf(seed, cut, table.seats),
      startScores: last?.scores ?? seatsOf(table).map(() => 0),
    });
  },
  arrange: ({ leader = 0, ...start }) =>
    startTrainHand({
      ...start,
      number: 1,
      opener: leader,
      startScores: seatsOf(start.table).map(() => 0),
    }),
  parseAction: parseTrainAction,
  legalActions: (hand) => legalTrainActions(hand).map(formatAction),
  act: (hand, action) => actOnTrains(hand, parseTrainAction(action)),
  rewind: (hand, count) =>
    hand.steps
      .slice(0, count)
      .reduce((state, step) => actOnTrains(state, step.action), startTrainHand(hand)),
  viewOf: trainViewOf,
  viewFrom: trainViewFrom,
  parseView: parseTrainView,
  isSpent: ({ board }) => isSpent(board),
  isWon: ({ hands, target }) => hands[target - 1]?.outcome !== undefined,
  bestOf: (scores) => Math.min(...scores),
};
