// The coach's remarks in the active language. They are about a play already made, and so are in the
// past tense. They name seats by role, since the reader may be any of them.

import {
  missesWin,
  remarkOn,
  shownLoss,
  type Fact,
  type Grade,
  type GradeName,
  type Loss,
} from '@boneyard/ai-wasm';
import { parseAction, type Pip, type View } from '@boneyard/engine';
import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { formatList, formatNumber, formatPercent } from './formats.ts';
import { armName } from './names.ts';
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

/** "2.4 points", "0.08 hands" or "3.1% in winning chances". */
export function lossText(loss: Loss): string {
  const { size, digits } = shownLoss(loss);
  const isChance = loss.unit === 'chance';
  const least = 10 ** -(isChance ? digits + 2 : digits);
  const figure = (isChance ? formatPercent : formatNumber)(Math.max(size, least), digits);
  const amount = size < least / 2 ? t`under ${figure}` : figure;
  if (isChance) return t`${amount} in winning chances`;
  return loss.unit === 'hands' ? t`${amount} hands` : t`${amount} points`;
}

/** The tile, with its arm where it could go on more than one. */
export function playName(action: string, { legal }: Pick<View, 'legal'>): string {
  const play = parseAction(action);
  if (play.kind === 'open') return play.tile;
  if (play.kind !== 'play') return t`Partner opens`;
  const fitsSeveral = legal.some((other) => other !== action && other.startsWith(play.tile));
  return fitsSeveral ? `${play.tile} (${armName(play.arm)})` : play.tile;
}

/** "4s", or "blanks". */
export function numbersName(...pips: Pip[]): string {
  return formatList(
    pips.map((pip) => (pip === 0 ? t`blanks` : t`${pip}s`)),
    'disjunction',
  );
}

function factText(fact: Fact, better: string, worse: string, view: View): string {
  const { best = 0, played: other = 0 } = 'best' in fact ? fact : {};
  const numbers =
    'pips' in fact ? numbersName(...fact.pips) : 'pip' in fact ? numbersName(fact.pip) : '';
  switch (fact.kind) {
    case 'wins':
      return t`${better} was sure to win the match.`;
    case 'scores':
      return other === 0
        ? t`${better} was worth ${best} at once, and ${worse} nothing.`
        : t`${better} was worth ${best} at once, and ${worse} only ${other}.`;
    case 'bonus': {
      const [bonus, points] = [eventName(fact.bonus, { id: view.table }), fact.points];
      return t`${better} set up a bonus of ${points}: ${bonus}`;
    }
    case 'locks': {
      const { held } = fact;
      return t`${better} locked the hand, with ${plural(held, { one: '# pip', other: '# pips' })} still held.`;
    }
    case 'avoidsLock': {
      const { held } = fact;
      return t`${worse} locked the hand, with ${plural(held, { one: '# pip', other: '# pips' })} still held.`;
    }
    case 'blocks':
      return t`The next player had no ${numbers}, and ${better} offered nothing else.`;
    case 'blocksPartner':
      return t`The partner had no ${numbers}, and ${worse} offered nothing else.`;
    case 'rivalLacks':
      return t`The next player had no ${numbers}, and ${better} kept one on an end.`;
    case 'partnerLacks':
      return t`The partner had no ${numbers}, and ${worse} kept one on an end.`;
    case 'partnerSuit':
      return t`The partner had shown ${numbers}, and ${better} kept one on an end.`;
    case 'rivalSuit':
      return t`The next player had shown ${numbers}, and ${worse} kept one on an end.`;
    case 'exposes':
      return t`After ${worse}, ${plural(other, { one: '# unseen tile', other: '# unseen tiles' })} could score; after ${better}, ${plural(best, { 0: 'none', other: '#' })}.`;
    case 'risks':
      return t`After ${worse}, a reply could score ${other}; after ${better}, ${plural(best, { 0: 'nothing', other: 'only #' })}.`;
    case 'setsUp':
      return t`After ${better}, ${plural(best, { one: '# tile', other: '# tiles' })} in hand could score; after ${worse}, ${plural(other, { 0: 'none', other: '#' })}.`;
    case 'ownEnd':
      return t`${better} kept ${numbers} open, and nobody else had any.`;
    case 'options':
      return t`After ${better}, ${plural(best, { one: '# tile', other: '# tiles' })} in hand fitted; after ${worse}, ${plural(other, { 0: 'none', other: '#' })}.`;
    case 'control':
      return t`After ${worse}, ${plural(other, { one: '# unseen tile', other: '# unseen tiles' })} fitted; after ${better}, ${plural(best, { 0: 'none', other: '#' })}.`;
    case 'double':
      return t`${better} got rid of a double, which only ${numbers} can take.`;
    case 'keepsDouble':
      return t`${better} saved the double, with more ${numbers} in hand to bring it in.`;
    case 'heavy':
      return t`${better} shed ${best} pips, and ${worse} ${plural(other, { 0: 'none', other: 'only #' })}.`;
    case 'lastOfNumber':
      return t`${worse} gave up the last of the hand’s ${numbers}, which ${better} kept.`;
    case 'longSuit': {
      const { count } = fact;
      return t`With ${count} tiles of ${numbers} in hand, ${better} was worth opening with.`;
    }
    case 'noSuit': {
      const { most } = fact;
      return t`With at most ${most} tiles of any number, it was better to let the partner open.`;
    }
  }
}

/** One sentence on a play made from this view. */
export function remarkText(grade: Grade, view: View): string {
  const remark = remarkOn(grade);
  switch (remark.kind) {
    case 'forced':
      return t`There was no other choice.`;
    case 'sure':
      return t`A sure win of the match.`;
    case 'hardsPlay':
      return t`Just what Hard would do.`;
    case 'asGoodAsHards':
      return t`As good as Hard’s play.`;
    case 'beats': {
      const [better, worse] = [playName(remark.better, view), playName(remark.worse, view)];
      if (grade.withinNoise)
        return t`Hard would have chosen ${better}, but it is too close to call.`;
      if (remark.fact) return factText(remark.fact, better, worse, view);
      const gap = lossText(remark.by);
      return t`${better} came out ahead of ${worse} by ${gap}.`;
    }
  }
}
