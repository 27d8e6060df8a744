// The coach in the active language. Its reasons are worded in ai-wasm, which the terminal shares.

import {
  missesWin,
  remarkOn,
  wordGrade,
  wordLoss,
  wordNumbers,
  type Grade,
  type GradeName,
  type Loss,
  type Occasion,
} from '@boneyard/ai-wasm';
import {
  knowledgeOf,
  parseAction,
  playsOn,
  type EventKind,
  type Pip,
  type View,
} from '@boneyard/engine';
import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { onEnd } from './ends.ts';
import { formatList } from './formats.ts';
import { eventName } from './tables.ts';

const GRADE_NAMES: Record<GradeName, MessageDescriptor> = {
  best: msg({ message: 'Best', context: 'grade' }),
  good: msg({ message: 'Good', context: 'grade' }),
  inaccuracy: msg({ message: 'Inaccuracy', context: 'grade' }),
  mistake: msg({ message: 'Mistake', context: 'grade' }),
  blunder: msg({ message: 'Blunder', context: 'grade' }),
  forced: msg({ message: 'Forced', context: 'grade' }),
};

export function gradeName(grade: Pick<Grade, 'grade' | 'fact'>): string {
  return missesWin(grade) ? t`Missed win` : i18n._(GRADE_NAMES[grade.grade]);
}

export function lossText(loss: Loss): string {
  return wordLoss(i18n, loss);
}

/** "1s, 4s or blanks", to follow "no". */
export function lackedNames(pips: readonly Pip[]): string {
  return wordNumbers(i18n, pips);
}

/** "1s, 4s and blanks". */
export function numberNames(pips: readonly Pip[]): string {
  return formatList(pips.map((pip) => wordNumbers(i18n, [pip])));
}

/** The tile, with its end where it could go on ends that differ: "6-1 on the 6". */
export function playName(action: string, view: View): string {
  const play = parseAction(action);
  if (play.kind === 'open') return play.tile;
  if (play.kind !== 'play') return t`Partner opens`;
  const { tile, arm } = play;
  if (view.legal.filter((other) => other.startsWith(tile)).length < 2) return tile;
  const { line } = knowledgeOf(view);
  const end = onEnd(line, arm);
  const differs = playsOn(line, [tile]).some(
    (other) => other.kind === 'play' && onEnd(line, other.arm) !== end,
  );
  return differs ? `${tile} ${end}` : tile;
}

/** One sentence on a play made from this view. */
export function remarkText(grade: Grade, view: View, occasion?: Occasion): string {
  const { kind } = remarkOn(grade);
  if (kind === 'forced') return t`There was no other choice.`;
  if (kind === 'hardsPlay') return t`Just what Hard would do.`;
  const names = {
    play: (action: string) => playName(action, view),
    bonus: (bonus: EventKind) => eventName(bonus, { id: view.table }),
  };
  return wordGrade(i18n, grade, names, occasion) ?? t`As good as Hard’s play.`;
}
