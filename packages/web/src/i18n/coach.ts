// The coach's remarks in the active language. A verdict says whether the better play was made, and
// a reason follows in the present tense, which suits a play whether it was made or not. Seats are
// named by role, since the reader may be any of them.

import {
  missesWin,
  remarkOn,
  shownLoss,
  type Fact,
  type Grade,
  type GradeName,
  type Loss,
} from '@boneyard/ai-wasm';
import { parseAction, tileOf, type Pip, type View } from '@boneyard/engine';
import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { formatNumber, formatPercent } from './formats.ts';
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
function numberName(pip: Pip): string {
  return pip === 0 ? t`blanks` : t`${pip}s`;
}

/** "1s, 4s or blanks", to follow "no". Some languages have another "or" there. */
export function lackedNames(pips: readonly Pip[]): string {
  const names = pips.map(numberName);
  const [rest, last = ''] = [names.slice(0, -1).join(', '), names.at(-1)];
  return rest ? t({ message: `${rest} or ${last}`, context: 'after “no”' }) : last;
}

/** A play as a part of a sentence. */
function playPhrase(action: string, view: View): string {
  return action === 'defer' ? t`letting the partner open` : playName(action, view);
}

/** Why a play is better than `worse`. "It" is the better play, which the verdict has named. */
function reasonText(fact: Fact, worse: string, view: View): string {
  const { best = 0, played: other = 0 } = 'best' in fact ? fact : {};
  const numbers =
    'pips' in fact ? lackedNames(fact.pips) : 'pip' in fact ? numberName(fact.pip) : '';
  switch (fact.kind) {
    case 'wins':
      return t`it is sure to win the match`;
    case 'letsWin':
      return t`${worse} lets ${plural(other, { one: '# unseen tile', other: '# unseen tiles' })} win the match in reply, instead of ${plural(best, { 0: 'none', other: '#' })}`;
    case 'scores':
      return t`it scores ${best} at once, and ${worse} ${plural(other, { 0: 'nothing', other: 'only #' })}`;
    case 'bonus': {
      const [bonus, points] = [eventName(fact.bonus, { id: view.table }), fact.points];
      return t`it sets up a bonus of ${points} (${bonus})`;
    }
    case 'locks': {
      if (fact.nobodyWins) return t`it locks the hand, so that nobody wins it`;
      const { held } = fact;
      return t`it locks the hand, with ${plural(held, { one: '# pip', other: '# pips' })} still held`;
    }
    case 'avoidsLock': {
      if (fact.nobodyWins) return t`${worse} locks the hand, so that nobody wins it`;
      const { held } = fact;
      return t`${worse} locks the hand, with ${plural(held, { one: '# pip', other: '# pips' })} still held`;
    }
    case 'blocks':
      return t`the next player has no ${numbers}, and it leaves nothing else open`;
    case 'blocksPartner':
      return t`the partner has no ${numbers}, and ${worse} leaves nothing else open`;
    case 'rivalLacks':
      return t`it leaves ${numbers} open, and the next player has none`;
    case 'partnerLacks':
      return t`${worse} leaves ${numbers} open, and the partner has none`;
    case 'partnerSuit':
      return t`it leaves ${numbers} open, which the partner has been playing`;
    case 'rivalSuit':
      return t`${worse} leaves ${numbers} open, which the next player has been playing`;
    case 'exposes':
      return t`${worse} lets ${plural(other, { one: '# unseen tile', other: '# unseen tiles' })} score in reply, instead of ${plural(best, { 0: 'none', other: '#' })}`;
    case 'risks':
      return t`${worse} lets a reply score ${other}, instead of ${plural(best, { 0: 'nothing', other: '#' })}`;
    case 'setsUp':
      return t`it keeps ${plural(best, { one: '# tile', other: '# tiles' })} that could score next, and ${worse} keeps ${plural(other, { 0: 'none', other: 'only #' })}`;
    case 'comeback':
      return t`after ${worse}, ${plural(other, { one: '# possible reply leaves', other: '# possible replies leave' })} no way to score, instead of ${plural(best, { 0: 'none', other: '#' })}`;
    case 'stranded':
      return t`after ${worse}, ${plural(other, { one: '# possible reply leaves', other: '# possible replies leave' })} nothing to play, instead of ${plural(best, { 0: 'none', other: '#' })}`;
    case 'shutsDouble': {
      const double = tileOf(fact.pip, fact.pip);
      return t`it keeps out the unseen ${double}, and ${worse} lets it in`;
    }
    case 'heavyReply':
      return t`${worse} lets a reply get rid of ${other} pips, instead of ${plural(best, { 0: 'none', other: '#' })}`;
    case 'strongSuit': {
      const { count, left } = fact;
      return t`it leaves ${numbers} open, with ${count} of the last ${left} in hand`;
    }
    case 'letsSquare':
      return t`${worse} lets ${plural(other, { one: '# unseen tile', other: '# unseen tiles' })} leave one number on every end, instead of ${plural(best, { 0: 'none', other: '#' })}`;
    case 'covers':
      return t`it covers the end that an opponent has just played, and ${worse} leaves it open`;
    case 'repeats':
      return t`it leaves ${numbers} open again, with more in hand to follow`;
    case 'awkward':
      return t`it is harder to play later: it matches ${plural(best, { 0: 'no unseen tile', one: '# unseen tile', other: '# unseen tiles' })}, and ${worse} matches ${other}`;
    case 'ownEnd':
      return t`it leaves ${numbers} open, and nobody else has any`;
    case 'options':
      return t`it keeps ${plural(best, { one: '# tile that fits', other: '# tiles that fit' })} the ends, and ${worse} keeps ${plural(other, { 0: 'none', other: 'only #' })}`;
    case 'control':
      return t`${worse} lets ${plural(other, { one: '# unseen tile', other: '# unseen tiles' })} fit the ends, instead of ${plural(best, { 0: 'none', other: '#' })}`;
    case 'double':
      return t`it gets rid of a double, which fits only on ${numbers}`;
    case 'keepsDouble':
      return t`it saves the double, with more ${numbers} in hand to bring it in`;
    case 'heavy':
      return t`it gets rid of ${plural(best, { one: '# pip', other: '# pips' })}, and ${worse} of ${plural(other, { 0: 'none', other: 'only #' })}`;
    case 'lastOfNumber':
      return t`${worse} leaves no ${numbers} in hand`;
    case 'longSuit': {
      const { count } = fact;
      return t`with ${count} tiles of ${numbers} in hand, it pays to open`;
    }
    case 'noSuit': {
      const { most } = fact;
      return t`no number is on more than ${most} of the tiles in hand`;
    }
  }
}

/** One sentence on a play made from this view. `found` is a play that a puzzle was solved with. */
export function remarkText(grade: Grade, view: View, found?: string): string {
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
      const [better, worse] = [playPhrase(remark.better, view), playPhrase(remark.worse, view)];
      if (grade.withinNoise)
        return t`Hard would have chosen ${better}, but it is too close to call.`;
      const gap = lossText(remark.by);
      const reason = remark.fact
        ? reasonText(remark.fact, worse, view)
        : t`it comes out ahead of ${worse} by ${gap}`;
      const sentence = [grade.played, found].includes(remark.better)
        ? t`${better} was best: ${reason}.`
        : t`${better} would have been better: ${reason}.`;
      return sentence[0]!.toUpperCase() + sentence.slice(1);
    }
  }
}
