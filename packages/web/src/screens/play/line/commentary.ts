// The table in words, for screen readers.

import { seatViewOf } from '@boneyard/dealer';
import {
  botAt,
  countOf,
  EMPTY_LINE,
  isPlay,
  lay,
  seatAfter,
  sidesOf,
  type Line,
  type ScoreEvent,
  type Step,
  type Tile,
} from '@boneyard/engine';
import { plural, t } from '@lingui/core/macro';
import { describeEnds } from '../../../board/descriptions.ts';
import { onEnd } from '../../../i18n/ends.ts';
import { formatList, formatSigned } from '../../../i18n/formats.ts';
import { describeLoss } from '../../../i18n/outcomes.ts';
import { eventName } from '../../../i18n/tables.ts';
import { describeOutcome, describeResult } from '../outcomes.ts';
import type { LineSituation } from './situation.ts';

function describeScores(situation: LineSituation): string {
  const { game, hand, target } = situation;
  const scores = formatList(
    sidesOf(game).map((side) => `${situation.sideName(side)} ${hand.scores[side]}`),
    'unit',
  );
  return t`${scores}. The target is ${target}.`;
}

function describeLine({ game }: LineSituation, line: Line): string {
  const count = countOf(line);
  return game.rules.count === 'none'
    ? describeEnds(line)
    : `${describeEnds(line)} ${t`Count ${count}.`}`;
}

/** Who took a step. The computer takes a person's when their clock runs out, or they are away. */
function actorOf(situation: LineSituation, step: Step): [name: string, isYours: boolean] {
  const { seat } = step;
  const [name, isYours] = [situation.seatName(seat), seat === situation.viewer];
  const player = situation.record.players[seat]!;
  if (!botAt(player, situation.hand.number, situation.steps.indexOf(step) + 1).bot)
    return [name, isYours];
  if (isYours) return [t`The computer, playing for you,`, false];
  return [player.bot ? name : t`The computer, playing for ${name},`, false];
}

/** `drawn` is the tile that the viewer drew. Nobody else's is known. */
function describeAction(situation: LineSituation, line: Line, step: Step, drawn?: Tile): string {
  const { seat, action } = step;
  const [name, isYours] = actorOf(situation, step);
  if (drawn) return isYours ? t`You drew ${drawn}.` : t`${name} drew ${drawn}.`;
  if (action.kind === 'draw') return t`${name} drew a tile.`;
  if (action.kind === 'pass') return isYours ? t`You passed.` : t`${name} passed.`;
  if (action.kind === 'defer') {
    const opener = seatAfter(situation.game, seat, action);
    const partner = situation.seatName(opener);
    if (opener === situation.viewer) return t`${name} gave the opening to you.`;
    return isYours
      ? t`You gave the opening to ${partner}.`
      : t`${name} gave the opening to ${partner}.`;
  }
  const { tile } = action;
  if (action.kind === 'open')
    return isYours ? t`You opened with ${tile}.` : t`${name} opened with ${tile}.`;
  const where = onEnd(line, action.arm);
  return isYours ? t`You laid ${tile} ${where}.` : t`${name} laid ${tile} ${where}.`;
}

function describeEvent(situation: LineSituation, { kind, side, points, lost }: ScoreEvent): string {
  const amount = lost ? describeLoss(situation.game.rules, lost) : formatSigned(points);
  return `${eventName(kind, situation.game)}, ${situation.sideName(side)}: ${amount}.`;
}

/** One line for the deal, each step, and each ending. */
export function describeHand(situation: LineSituation): string[] {
  const { game, hand, steps, viewer, result } = situation;
  const drawn = [...hand.drawn];
  const lines: string[] = [];
  if (viewer !== undefined) {
    const tiles = formatList(seatViewOf(situation, 0).tiles);
    lines.push(t`You were dealt ${tiles}.`);
  }
  let line = EMPTY_LINE;
  for (const step of steps) {
    const { seat, action, events } = step;
    const parts = [
      describeAction(
        situation,
        line,
        step,
        action.kind === 'draw' && seat === viewer ? drawn.shift() : undefined,
      ),
    ];
    if (isPlay(action)) parts.push(describeLine(situation, (line = lay(game, line, action))));
    lines.push([...parts, ...events.map((event) => describeEvent(situation, event))].join(' '));
  }
  if (hand.outcome)
    lines.push(`${describeOutcome(situation, hand.outcome)}. ${describeScores(situation)}`);
  if (result) lines.push(describeResult(situation, result));
  return lines;
}

/** Everything that a sighted player has in view. */
export function describeTable(situation: LineSituation): string {
  const { game, hand, line, seat: own } = situation;
  const { boneyardSize } = hand;
  const holdings = hand.sizes.map((size, seat) => {
    const [name, tiles] = [situation.seatName(seat), formatList(hand.tiles)];
    if (seat === own) return size > 0 ? t`You hold ${tiles}.` : t`You hold nothing.`;
    return plural(size, { one: `${name} holds # tile.`, other: `${name} holds # tiles.` });
  });
  const boneyard = game.rules.draw ? [t`The boneyard holds ${boneyardSize}.`] : [];
  return [describeLine(situation, line), ...holdings, ...boneyard, describeScores(situation)].join(
    ' ',
  );
}
