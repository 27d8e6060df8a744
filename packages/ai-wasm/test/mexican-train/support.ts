import fc from 'fast-check';
import {
  currentHand,
  dealHand,
  hash,
  hashBelow,
  startMatch,
  tableOf,
  tilesOf,
} from '@boneyard/engine';
import { startTrainHand, TRAIN_GAME as game } from '@boneyard/engine/train';
import '../support.ts';

export { game };
export const trains = (house) => tableOf({ table: 'mexican-train', house });

/** Every state of a hand that is played at random. */
export function randomStates(table, salt) {
  const states = [currentHand(dealHand(startMatch(table), hash(String(salt))))];
  while (!states.at(-1).outcome) {
    const legal = game.legalActions(states.at(-1));
    states.push(
      game.act(states.at(-1), legal[hashBelow(`${salt}:${states.length}`, legal.length)]),
    );
  }
  return states;
}

export const anyTrainHand = fc
  .tuple(
    fc.record({
      set: fc.constantFrom('double-twelve', 'double-nine'),
      seats: fc.integer({ min: 2, max: 8 }),
      tiles: fc.integer({ min: 5, max: 18 }),
      start: fc.constantFrom('train', 'tile'),
      doubles: fc.constantFrom('cover', 'free'),
      doubleBlank: fc.constantFrom(0, 50),
    }),
    fc.nat(),
  )
  .map(([house, salt]) => {
    const most = Math.floor((tilesOf(house.set).length - 1) / house.seats);
    return randomStates(trains({ ...house, tiles: Math.min(house.tiles, most) }), salt);
  });

export const anyTrainChoice = fc
  .tuple(anyTrainHand, fc.nat())
  .map(([states, at]) => {
    const choices = states.filter((hand) => game.legalActions(hand).length > 1);
    return choices[at % choices.length];
  })
  .filter(Boolean);

/** The view of whoever is to move at two seats, on the 12-12, with `next` first in the boneyard. */
export function viewAfter({ own, other, next = '', house = { start: 'tile' } }, ...actions) {
  const first = `${own} ${other} ${next}`.trim().split(' ');
  const table = trains({ seats: 2, tiles: own.split(' ').length, ...house });
  const order = [...new Set([...first, ...tilesOf('double-twelve').slice(0, -1)])];
  const start = startTrainHand({
    table,
    number: 1,
    order,
    opener: 0,
    target: 1,
    startScores: [0, 0],
  });
  return game.viewOf(actions.reduce((hand, action) => game.act(hand, action), start));
}
