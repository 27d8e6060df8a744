// The coach's sentences, for the page and the terminal. Each is an ICU message, which the page's
// catalogs take from this file. A verdict says whether the better play was made, and a reason follows
// in the present tense, which suits a play whether it was made or not. Seats are named by role,
// since the reader may be any of them.

import { tileOf, type EventKind, type Pip } from '@boneyard/engine';
import type { I18n } from '@lingui/core';
import type { Fact } from './facts.ts';
import { remarkOn } from './remark.ts';
import { shownLoss, type Grade, type Loss } from './scale.ts';

/** What the reader calls a play, given its action, and a bonus. */
export interface Names {
  play(action: string): string;
  bonus(kind: EventKind): string;
}

/** "2.4 points", "0.08 hands" or "3.1% in winning chances". */
export function wordLoss(i18n: I18n, loss: Loss): string {
  const { size, digits } = shownLoss(loss);
  const isChance = loss.unit === 'chance';
  const least = 10 ** -(isChance ? digits + 2 : digits);
  const figure = i18n.number(Math.max(size, least), {
    maximumFractionDigits: digits,
    ...(isChance ? { style: 'percent' } : { minimumFractionDigits: digits }),
  });
  const amount = size < least / 2 ? i18n._('under {figure}', { figure }) : figure;
  if (isChance) return i18n._('{amount} in winning chances', { amount });
  return loss.unit === 'hands'
    ? i18n._('{amount} hands', { amount })
    : i18n._('{amount} points', { amount });
}

/** "4s", or "1s, 4s or blanks". */
export function wordNumbers(i18n: I18n, pips: readonly Pip[]): string {
  const names = pips.map((pip) => (pip === 0 ? i18n._('blanks') : i18n._('{pip}s', { pip })));
  const [rest, last = ''] = [names.slice(0, -1).join(', '), names.at(-1)];
  return rest ? i18n._('{rest} or {last}', { rest, last }, { comment: 'After “no”.' }) : last;
}

/** Why a play is better than `worse`. "It" is the better play, which the verdict has named. */
function wordReason(i18n: I18n, fact: Fact, worse: string, names: Names): string {
  const numbers = wordNumbers(i18n, 'pips' in fact ? fact.pips : 'pip' in fact ? [fact.pip] : []);
  const values = {
    ...fact,
    worse,
    numbers,
    other: 'played' in fact && fact.played,
    bonus: 'bonus' in fact && names.bonus(fact.bonus),
    double: 'pip' in fact && tileOf(fact.pip, fact.pip),
  };
  switch (fact.kind) {
    case 'wins':
      return i18n._('it is sure to win the match', values);
    case 'letsWin':
      return i18n._(
        '{worse} lets {other, plural, one {# unseen tile} other {# unseen tiles}} win the match in reply, instead of {best, plural, =0 {none} other {#}}',
        values,
      );
    case 'scores':
      return i18n._(
        'it scores {best} at once, and {worse} {other, plural, =0 {nothing} other {only #}}',
        values,
      );
    case 'bonus':
      return i18n._('it sets up a bonus of {points} ({bonus})', values);
    case 'locks':
      if (fact.nobodyWins) return i18n._('it locks the hand, so that nobody wins it', values);
      return i18n._(
        'it locks the hand, with {held, plural, one {# pip} other {# pips}} still held',
        values,
      );
    case 'avoidsLock':
      if (fact.nobodyWins) return i18n._('{worse} locks the hand, so that nobody wins it', values);
      return i18n._(
        '{worse} locks the hand, with {held, plural, one {# pip} other {# pips}} still held',
        values,
      );
    case 'blocks':
      return i18n._('the next player has no {numbers}, and it leaves nothing else open', values);
    case 'blocksPartner':
      return i18n._('the partner has no {numbers}, and {worse} leaves nothing else open', values);
    case 'rivalLacks':
      return i18n._('it leaves {numbers} open, and the next player has none', values);
    case 'partnerLacks':
      return i18n._('{worse} leaves {numbers} open, and the partner has none', values);
    case 'partnerSuit':
      return i18n._('it leaves {numbers} open, which the partner has been playing', values);
    case 'rivalSuit':
      return i18n._(
        '{worse} leaves {numbers} open, which the next player has been playing',
        values,
      );
    case 'exposes':
      return i18n._(
        '{worse} lets {other, plural, one {# unseen tile} other {# unseen tiles}} score in reply, instead of {best, plural, =0 {none} other {#}}',
        values,
      );
    case 'risks':
      return i18n._(
        '{worse} lets a reply score {other}, instead of {best, plural, =0 {nothing} other {#}}',
        values,
      );
    case 'setsUp':
      return i18n._(
        'it keeps {best, plural, one {# tile} other {# tiles}} that could score next, and {worse} keeps {other, plural, =0 {none} other {only #}}',
        values,
      );
    case 'comeback':
      return i18n._(
        'after {worse}, {other, plural, one {# possible reply leaves} other {# possible replies leave}} no way to score, instead of {best, plural, =0 {none} other {#}}',
        values,
      );
    case 'stranded':
      return i18n._(
        'after {worse}, {other, plural, one {# possible reply leaves} other {# possible replies leave}} nothing to play, instead of {best, plural, =0 {none} other {#}}',
        values,
      );
    case 'shutsDouble':
      return i18n._('it keeps out the unseen {double}, and {worse} lets it in', values);
    case 'heavyReply':
      return i18n._(
        '{worse} lets a reply get rid of {other} pips, instead of {best, plural, =0 {none} other {#}}',
        values,
      );
    case 'strongSuit':
      return i18n._('it leaves {numbers} open, with {count} of the last {left} in hand', values);
    case 'letsSquare':
      return i18n._(
        '{worse} lets {other, plural, one {# unseen tile} other {# unseen tiles}} leave one number on every end, instead of {best, plural, =0 {none} other {#}}',
        values,
      );
    case 'covers':
      return i18n._(
        'it covers the end that an opponent has just played, and {worse} leaves it open',
        values,
      );
    case 'repeats':
      return i18n._('it leaves {numbers} open again, with more in hand to follow', values);
    case 'awkward':
      return i18n._(
        'it is harder to play later: it matches {best, plural, =0 {no unseen tile} one {# unseen tile} other {# unseen tiles}}, and {worse} matches {other}',
        values,
      );
    case 'ownEnd':
      return i18n._('it leaves {numbers} open, and nobody else has any', values);
    case 'options':
      return i18n._(
        'it keeps {best, plural, one {# tile that fits} other {# tiles that fit}} the ends, and {worse} keeps {other, plural, =0 {none} other {only #}}',
        values,
      );
    case 'control':
      return i18n._(
        '{worse} lets {other, plural, one {# unseen tile} other {# unseen tiles}} fit the ends, instead of {best, plural, =0 {none} other {#}}',
        values,
      );
    case 'double':
      return i18n._('it gets rid of a double, which fits only on {numbers}', values);
    case 'keepsDouble':
      return i18n._('it saves the double, with more {numbers} in hand to bring it in', values);
    case 'heavy':
      return i18n._(
        'it gets rid of {best, plural, one {# pip} other {# pips}}, and {worse} of {other, plural, =0 {none} other {only #}}',
        values,
      );
    case 'lastOfNumber':
      return i18n._('{worse} leaves no {numbers} in hand', values);
    case 'longSuit':
      return i18n._('with {count} tiles of {numbers} in hand, it pays to open', values);
    case 'noSuit':
      return i18n._('no number is on more than {most} of the tiles in hand', values);
  }
}

/**
 * One sentence on why the best play was better, or why a Best play mattered. Nothing for a play that
 * was forced, or where no choice was a slip. `found` is a play that a puzzle was solved with.
 */
export function wordGrade(
  i18n: I18n,
  grade: Grade,
  names: Names,
  found?: string,
): string | undefined {
  const remark = remarkOn(grade);
  if (remark.kind === 'sure') return i18n._('A sure win of the match.');
  if (remark.kind !== 'beats') return undefined;
  const phrase = (action: string): string =>
    action === 'defer' ? i18n._('letting the partner open') : names.play(action);
  const [better, worse] = [phrase(remark.better), phrase(remark.worse)];
  if (grade.withinNoise)
    return i18n._('Hard would have chosen {better}, but it is too close to call.', { better });
  const reason = remark.fact
    ? wordReason(i18n, remark.fact, worse, names)
    : i18n._('it comes out ahead of {worse} by {gap}', { worse, gap: wordLoss(i18n, remark.by) });
  const sentence = [grade.played, found].includes(remark.better)
    ? i18n._('{better} was best: {reason}.', { better, reason })
    : i18n._('{better} would have been better: {reason}.', { better, reason });
  return sentence[0]!.toUpperCase() + sentence.slice(1);
}
