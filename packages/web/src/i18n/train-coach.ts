// The coach of Mexican Train in the active language. Its verdicts are those of the line games.

import { remarkOn, wordGrade } from '@boneyard/ai-wasm';
import type { AnalysedTrainPlay, TrainReason } from '@boneyard/ai-wasm/train';
import { parseTrainAction, type TrainView } from '@boneyard/engine/train';
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import type { Company } from './names.ts';
import { onTrain } from './trains.ts';

/** The tile, with its train where it could go on several: "12-5 on the Mexican train". */
export function trainPlayName(action: string, view: TrainView, company: Company): string {
  const play = parseTrainAction(action);
  if (play.kind !== 'play') return t`ending the turn`;
  const { tile, arm } = play;
  if (view.legal.filter((other) => other.startsWith(`${tile} `)).length < 2) return tile;
  return `${tile} ${onTrain(arm, company)}`;
}

/** "It" is the better play, which the verdict has named. */
function reasonText(reason: TrainReason, worse: string, isYours: boolean): string {
  switch (reason.kind) {
    case 'breaksTrain': {
      const { best, played } = reason;
      const tiles = plural(best, { one: '# tile', other: '# tiles' });
      return isYours
        ? t`${worse} breaks your train, from ${tiles} to ${played}`
        : t`${worse} breaks their train, from ${tiles} to ${played}`;
    }
    case 'clearsMarker':
      return isYours ? t`it clears your marker` : t`it clears their marker`;
    case 'uncoveredDouble':
      return isYours
        ? t`${worse} leaves a double that you cannot cover`
        : t`${worse} leaves a double that they cannot cover`;
    case 'keepsHeavy': {
      const { tile } = reason;
      return t`${worse} keeps the heavy ${tile} while someone is about to go out`;
    }
  }
}

/** One sentence on a choice. */
export function trainRemarkText(play: AnalysedTrainPlay, company: Company): string {
  const nameOf = (action: string): string => trainPlayName(action, play.view, company);
  const remark = remarkOn(play);
  if (remark.kind === 'hardsPlay') return t`Just what Hard would do.`;
  if (remark.kind !== 'beats' || !play.reason || play.withinNoise)
    return wordGrade(i18n, play, { play: nameOf, bonus: String }) ?? t`As good as Hard’s play.`;
  const values = {
    better: nameOf(remark.better),
    reason: reasonText(play.reason, nameOf(remark.worse), play.view.seat === company.viewer),
  };
  const sentence =
    remark.better === play.played
      ? i18n._('{better} was best: {reason}.', values)
      : i18n._('{better} would have been better: {reason}.', values);
  return sentence[0]!.toUpperCase() + sentence.slice(1);
}
