// The trains in words.

import { seatViewOf } from '@boneyard/dealer';
import type { Tile } from '@boneyard/engine';
import type { TrainAction, TrainName } from '@boneyard/engine/train';
import { plural, t } from '@lingui/core/macro';
import { formatList } from '../../../i18n/formats.ts';
import { onTrain, ownerOf } from '../../../i18n/trains.ts';
import { describeOutcome, describeResult } from '../outcomes.ts';
import type { TrainSituation } from './situation.ts';

export function trainName(situation: TrainSituation, train: TrainName): string {
  const owner = ownerOf(situation, train);
  if (owner === undefined) return t({ message: 'Mexican', context: 'the shared train' });
  const name = situation.seatName(owner);
  return owner === situation.viewer ? t`Your train` : t`${name}’s train`;
}

/** An action that the player could take. */
export function describeChoice(situation: TrainSituation, action: TrainAction): string {
  if (action.kind !== 'play') return t`End turn`;
  const [tile, where] = [action.tile, onTrain(action.arm, situation)];
  return t`Lay ${tile} ${where}`;
}

function describeStep(
  situation: TrainSituation,
  seat: number,
  action: TrainAction,
  drawn?: Tile,
): string {
  const [name, isYours] = [situation.seatName(seat), seat === situation.viewer];
  if (action.kind === 'draw') return drawn ? t`You drew ${drawn}.` : t`${name} drew a tile.`;
  if (action.kind === 'stop')
    return isYours ? t`You ended your turn.` : t`${name} ended their turn.`;
  if (action.kind === 'pass')
    return isYours
      ? t`You passed, and your train is marked.`
      : t`${name} passed, and their train is marked.`;
  const [tile, where] = [action.tile, onTrain(action.arm, situation)];
  return isYours ? t`You laid ${tile} ${where}.` : t`${name} laid ${tile} ${where}.`;
}

export function describeHand(situation: TrainSituation): string[] {
  const { hand, steps, viewer, result } = situation;
  const drawn = [...hand.drawn];
  const tiles = viewer !== undefined && formatList(seatViewOf(situation, 0).tiles);
  return [
    ...(tiles ? [t`You were dealt ${tiles}.`] : []),
    ...steps.map(({ seat, action }) =>
      describeStep(
        situation,
        seat,
        action,
        action.kind === 'draw' && seat === viewer ? drawn.shift() : undefined,
      ),
    ),
    ...(hand.outcome ? [describeOutcome(situation, hand.outcome)] : []),
    ...(result ? [describeResult(situation, result)] : []),
  ];
}

/** Everything that a sighted player has in view. */
export function describeTable(situation: TrainSituation): string {
  const { board, hand, seat: own } = situation;
  const { boneyardSize } = hand;
  const trains = board.trains.map(({ name, end: pip, isMarked }) => {
    const title = trainName(situation, name);
    const notes = [
      isMarked && t`Marked: anyone may play here`,
      board.openDoubles[0] === name && t`Cover the double ${pip}`,
    ];
    return `${[t`${title}, on ${pip}`, ...notes].filter(Boolean).join('. ')}.`;
  });
  const holdings = hand.sizes.map((size, seat) => {
    const [name, tiles] = [situation.seatName(seat), formatList(hand.tiles)];
    if (seat === own) return size > 0 ? t`You hold ${tiles}.` : t`You hold nothing.`;
    return plural(size, { one: `${name} holds # tile.`, other: `${name} holds # tiles.` });
  });
  return [...trains, ...holdings, t`The boneyard holds ${boneyardSize}.`].join(' ');
}
