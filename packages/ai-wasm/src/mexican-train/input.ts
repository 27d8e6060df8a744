// Turns a view into what a build is given. The rules stay here, in the engine's hands.

import { hash, pipsIn, tilesOf, type Pip } from '@boneyard/engine';
import {
  parseTrainAction,
  replayTrains,
  trainsOpenTo,
  trainTableOf,
  type Board,
  type TrainName,
  type TrainTurn,
  type TrainView,
} from '@boneyard/engine/train';
import type { Input, Option } from './players/input.ts';

/** A seat that draws or passes lacks every number that is open to it. A tile that it keeps may bear any other. */
function lacksAfter(turns: readonly TrainTurn[], seats: number): Pip[][] {
  const lacks = Array.from({ length: seats }, (): Pip[] => []);
  for (const { seat, action, before } of turns) {
    if (action.kind !== 'draw' && action.kind !== 'pass') continue;
    const open = trainsOpenTo(before, seat).map(({ end }) => end);
    lacks[seat] = [...new Set([...(before.hasDrawn ? [] : lacks[seat]!), ...open])];
  }
  return lacks;
}

export function replayView(view: TrainView): { board: Board; turns: TrainTurn[] } {
  return replayTrains(trainTableOf(view), { ...view, turn: view.seat });
}

/** Takes a view that the engine has checked and put in order. */
export function trainInputOf(view: TrainView): Input {
  const { target, hand, scores, seat, opener, tiles, actions } = view;
  const { board, turns: history } = replayView(view);
  const { table, engine, trains, sizes, turns, hasDrawn, mayStop } = board;
  const { set, seats, start, doubles, doubleBlank } = table.rules;
  const seen = new Set([engine, ...tiles, ...trains.flatMap((train) => train.tiles)]);
  const numberOf = (name: TrainName): number => trains.findIndex((train) => train.name === name);
  const options = view.legal.map((action): Option => {
    const play = parseTrainAction(action);
    if (play.kind !== 'play') return { action };
    return { action, play: { tile: play.tile, train: numberOf(play.arm) } };
  });
  return {
    rules: { suits: pipsIn(set).length, seats, start, doubles, doubleBlank },
    seed: hash([target, hand, scores, seat, opener, tiles, actions].join(':')),
    seat,
    tiles,
    unseen: tilesOf(set).filter((tile) => !seen.has(tile)),
    trains: trains.map(({ end, isMarked }) => ({ end, isMarked })),
    openDoubles: board.openDoubles.map(numberOf),
    sizes,
    lacks: lacksAfter(history, seats),
    turns,
    hasDrawn,
    mayStop,
    options,
  };
}
