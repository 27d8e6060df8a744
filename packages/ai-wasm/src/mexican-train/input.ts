// Turns a view into what a build is given. The rules stay here, in the engine's hands.

import { hash, isDouble, pipsIn, tilesOf, type Pip, type TrainTable } from '@boneyard/engine';
import {
  isFirstRound,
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

/** The numbers that each seat has shown that it lacks, by a draw, a pass, or a first turn that ended by itself. */
function lacksAfter(turns: readonly TrainTurn[], board: Board): Pip[][] {
  const lacks = board.sizes.map((): Pip[] => []);
  for (const [index, { seat, action, before }] of turns.entries()) {
    const after = turns[index + 1]?.before ?? board;
    if (action.kind === 'draw' || action.kind === 'pass') {
      // A tile that was drawn and is kept may bear any number but the open ones.
      if (before.hasDrawn) lacks[seat] = [];
      lacks[seat]!.push(...trainsOpenTo(before, seat).map(({ end }) => end));
    } else if (
      action.kind === 'play' &&
      !isDouble(action.tile) &&
      isFirstRound(before) &&
      !after.mayStop
    ) {
      lacks[seat]!.push(after.trains[seat]!.end);
    }
  }
  return lacks.map((pips) => [...new Set(pips)]);
}

export function rulesOf({ rules }: TrainTable): Input['rules'] {
  const { set, seats, start, doubles, doubleBlank } = rules;
  return { suits: pipsIn(set).length, seats, start, doubles, doubleBlank };
}

export function replayView(view: TrainView): { board: Board; turns: TrainTurn[] } {
  return replayTrains(trainTableOf(view), { ...view, turn: view.seat });
}

/** Takes a view that the engine has checked and put in order. */
export function trainInputOf(view: TrainView): Input {
  const { target, hand, scores, seat, opener, tiles, actions } = view;
  const { board, turns: history } = replayView(view);
  const { table, engine, trains, sizes, turns, hasDrawn, mayStop } = board;
  const seen = new Set([engine, ...tiles, ...trains.flatMap((train) => train.tiles)]);
  const numberOf = (name: TrainName): number => trains.findIndex((train) => train.name === name);
  const options = view.legal.map((action): Option => {
    const play = parseTrainAction(action);
    if (play.kind !== 'play') return { action };
    return { action, play: { tile: play.tile, train: numberOf(play.arm) } };
  });
  return {
    rules: rulesOf(table),
    seed: hash([target, hand, scores, seat, opener, tiles, actions].join(':')),
    seat,
    tiles,
    unseen: tilesOf(table.rules.set).filter((tile) => !seen.has(tile)),
    trains: trains.map(({ end, isMarked }) => ({ end, isMarked })),
    openDoubles: board.openDoubles.map(numberOf),
    sizes,
    lacks: lacksAfter(history, board),
    turns,
    hasDrawn,
    mayStop,
    options,
  };
}
