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
// prettier-ignore
const REASONS = {
  wins: /*i18n*/ 'it is sure to win the match',
  letsWin: /*i18n*/ '{worse} lets {other, plural, one {# unseen tile} other {# unseen tiles}} win the match in reply, instead of {best, plural, =0 {none} other {#}}',
  scores: /*i18n*/ 'it scores {best} at once, and {worse} {other, plural, =0 {nothing} other {only #}}',
  bonus: /*i18n*/ 'it sets up a bonus of {points} ({bonus})',
  locks: /*i18n*/ 'it locks the hand, with {held, plural, one {# pip} other {# pips}} still held',
  locksForNobody: /*i18n*/ 'it locks the hand, so that nobody wins it',
  avoidsLock: /*i18n*/ '{worse} locks the hand, with {held, plural, one {# pip} other {# pips}} still held',
  avoidsLockForNobody: /*i18n*/ '{worse} locks the hand, so that nobody wins it',
  blocks: /*i18n*/ 'the next player has no {numbers}, and it leaves nothing else open',
  blocksPartner: /*i18n*/ 'the partner has no {numbers}, and {worse} leaves nothing else open',
  rivalLacks: /*i18n*/ 'it leaves {numbers} open, and the next player has none',
  partnerLacks: /*i18n*/ '{worse} leaves {numbers} open, and the partner has none',
  partnerSuit: /*i18n*/ 'it leaves {numbers} open, which the partner has been playing',
  rivalSuit: /*i18n*/ '{worse} leaves {numbers} open, which the next player has been playing',
  exposes: /*i18n*/ '{worse} lets {other, plural, one {# unseen tile} other {# unseen tiles}} score in reply, instead of {best, plural, =0 {none} other {#}}',
  risks: /*i18n*/ '{worse} lets a reply score {other}, instead of {best, plural, =0 {nothing} other {#}}',
  setsUp: /*i18n*/ 'it keeps {best, plural, one {# tile} other {# tiles}} that could score next, and {worse} keeps {other, plural, =0 {none} other {only #}}',
  comeback: /*i18n*/ 'after {worse}, {other, plural, one {# possible reply leaves} other {# possible replies leave}} no way to score, instead of {best, plural, =0 {none} other {#}}',
  stranded: /*i18n*/ 'after {worse}, {other, plural, one {# possible reply leaves} other {# possible replies leave}} nothing to play, instead of {best, plural, =0 {none} other {#}}',
  shutsDouble: /*i18n*/ 'it keeps out the unseen {double}, and {worse} lets it in',
  heavyReply: /*i18n*/ '{worse} lets a reply get rid of {other} pips, instead of {best, plural, =0 {none} other {#}}',
  strongSuit: /*i18n*/ 'it leaves {numbers} open, with {count} of the last {left} in hand',
  letsSquare: /*i18n*/ '{worse} lets {other, plural, one {# unseen tile} other {# unseen tiles}} leave one number on every end, instead of {best, plural, =0 {none} other {#}}',
  covers: /*i18n*/ 'it covers the end that an opponent has just played, and {worse} leaves it open',
  repeats: /*i18n*/ 'it leaves {numbers} open again, with more in hand to follow',
  awkward: /*i18n*/ 'it is harder to play later: it matches {best, plural, =0 {no unseen tile} one {# unseen tile} other {# unseen tiles}}, and {worse} matches {other}',
  ownEnd: /*i18n*/ 'it leaves {numbers} open, and nobody else has any',
  options: /*i18n*/ 'it keeps {best, plural, one {# tile that fits} other {# tiles that fit}} the ends, and {worse} keeps {other, plural, =0 {none} other {only #}}',
  control: /*i18n*/ '{worse} lets {other, plural, one {# unseen tile} other {# unseen tiles}} fit the ends, instead of {best, plural, =0 {none} other {#}}',
  double: /*i18n*/ 'it gets rid of a double, which fits only on {numbers}',
  keepsDouble: /*i18n*/ 'it saves the double, with more {numbers} in hand to bring it in',
  heavy: /*i18n*/ 'it gets rid of {best, plural, one {# pip} other {# pips}}, and {worse} of {other, plural, =0 {none} other {only #}}',
  lastOfNumber: /*i18n*/ '{worse} leaves no {numbers} in hand',
  longSuit: /*i18n*/ 'with {count} tiles of {numbers} in hand, it pays to open',
  noSuit: /*i18n*/ 'no number is on more than {most} of the tiles in hand',
};

const VERDICTS = {
  wasBest: /*i18n*/ '{better} was best: {reason}.',
  wasBetter: /*i18n*/ '{better} would have been better: {reason}.',
  isBest: /*i18n*/ '{better} is best: {reason}.',
  isBetter: /*i18n*/ '{better} is better: {reason}.',
};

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
  return i18n._(
    REASONS[
      'nobodyWins' in fact && fact.nobodyWins ? (`${fact.kind}ForNobody` as const) : fact.kind
    ],
    values,
  );
}

export interface Occasion {
  /** A play that a puzzle was solved with. */
  readonly found?: string;
  /** Set where the graded play is only being weighed. */
  readonly isUnplayed?: boolean;
}

/**
 * One sentence on why the best play was better, or what speaks for a Best play. Nothing for a play
 * that was forced, or that nothing tells from the others.
 */
export function wordGrade(
  i18n: I18n,
  grade: Grade,
  names: Names,
  { found, isUnplayed }: Occasion = {},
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
  const isLevel = isUnplayed && grade.grade === 'best' && grade.played !== grade.best;
  if (grade.merit?.isSlight || isLevel)
    return i18n._('A close choice. For {better}: {reason}.', { better, reason });
  const isMade = [grade.played, found].includes(remark.better);
  const verdict = isUnplayed ? (isMade ? 'isBest' : 'isBetter') : isMade ? 'wasBest' : 'wasBetter';
  const sentence = i18n._(VERDICTS[verdict], { better, reason });
  return sentence[0]!.toUpperCase() + sentence.slice(1);
}
