// The coach of Mexican Train in the active language. Its verdicts are those of the line games.

import { remarkOn, wordGrade } from '@boneyard/ai-wasm';
import type { AnalysedTrainPlay, TrainReason } from '@boneyard/ai-wasm/train';
import { parseTrainAction, trainOf, type TrainView } from '@boneyard/engine/train';
import type { Player } from '@boneyard/engine';
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { faceOf } from './names.ts';

/** The tile, with its train where it could go on several: "12-5 on the Mexican train". */
export function trainPlayName(action: string, view: TrainView, players: readonly Player[]): string {
  const play = parseTrainAction(action);
  if (play.kind !== 'play') return t`ending the turn`;
  const { tile, arm } = play;
  if (view.legal.filter((other) => other.startsWith(`${tile} `)).length < 2) return tile;
  const owner = players.findIndex((_, seat) => trainOf(seat) === arm);
  if (owner < 0) return `${tile} ${t`on the Mexican train`}`;
  if (owner === view.seat) return `${tile} ${t`on your train`}`;
  const number = owner + 1;
  const name = faceOf(players, owner).name || t`Player ${number}`;
  return `${tile} ${t`on ${name}’s train`}`;
}

/** "It" is the better play, which the verdict has named. */
function reasonText(reason: TrainReason, worse: string): string {
  switch (reason.kind) {
    case 'breaksTrain': {
      const { best, played } = reason;
      return t`${worse} breaks your train, from ${plural(best, { one: '# tile', other: '# tiles' })} to ${played}`;
    }
    case 'clearsMarker':
      return t`it clears your marker`;
    case 'uncoveredDouble':
      return t`${worse} leaves a double that you cannot cover`;
    case 'keepsHeavy': {
      const { tile } = reason;
      return t`${worse} keeps the heavy ${tile} while someone is about to go out`;
    }
  }
}

/** One sentence on a choice, addressed to the seat that made it. */
export function trainRemarkText(play: AnalysedTrainPlay, players: readonly Player[]): string {
  const nameOf = (action: string): string => trainPlayName(action, play.view, players);
  const remark = remarkOn(play);
  if (remark.kind === 'hardsPlay') return t`Just what Hard would do.`;
  if (remark.kind !== 'beats' || !play.reason || play.withinNoise)
    return wordGrade(i18n, play, { play: nameOf, bonus: String }) ?? t`As good as Hard’s play.`;
  const values = {
    better: nameOf(remark.better),
    reason: reasonText(play.reason, nameOf(remark.worse)),
  };
  const sentence =
    remark.better === play.played
      ? i18n._('{better} was best: {reason}.', values)
      : i18n._('{better} would have been better: {reason}.', values);
  return sentence[0]!.toUpperCase() + sentence.slice(1);
}
