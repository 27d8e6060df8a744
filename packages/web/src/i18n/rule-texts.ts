// What each rule does, in a sentence made from its value. The help, the lessons and the house
// rules all say it in these words.

import { tilesOf, type RuleName, type Rules } from '@boneyard/engine';
import { plural, t } from '@lingui/core/macro';
import { formatList } from './formats.ts';

export function drawsFromBoneyard({ draw, set, seats, tiles }: Rules): boolean {
  return draw && tilesOf(set).length > seats * tiles;
}

function setText({ set }: Rules): string {
  const size = tilesOf(set).length;
  switch (set) {
    case 'double-six':
      return t`The set has ${size} tiles, from 0-0 to 6-6.`;
    case 'no-double-blank':
      return t`The set has ${size} tiles: the 0-0 is taken out.`;
    case 'double-nine':
      return t`The set has ${size} tiles, from 0-0 to 9-9.`;
  }
}

function dealText({ set, seats, tiles, draw }: Rules): string {
  const left = tilesOf(set).length - seats * tiles;
  if (left === 0) return t`Each seat gets ${tiles} tiles, and none is left over.`;
  return draw
    ? t`Each seat gets ${tiles} tiles, which leaves ${left} in the boneyard.`
    : t`Each seat gets ${tiles} tiles, which leaves ${left} face down and out of play.`;
}

function countText({ count }: Rules): string {
  switch (count) {
    case 'none':
      return t`The ends are not counted.`;
    case 'fives':
      return t`After each play, add up the ends. A multiple of five scores that many points at once.`;
    case 'fives-and-threes':
      return t`After each play, add up the ends. If the total divides by five it scores a fifth, and if by three, a third: 9 scores 3, 10 scores 2, and 15 scores 8.`;
  }
}

function leadText({ lead }: Rules): string {
  switch (lead) {
    case 'heaviest':
      return t`The heaviest tile opens each later hand.`;
    case 'winner':
      return t`The winner of a hand opens the next, with any tile.`;
    case 'winning-side':
      return t`The winner of a hand opens the next with any tile, or gives the opening to their partner.`;
    case 'rotate':
      return t`The opening passes to the next seat with each hand, whoever won, and any tile may open.`;
  }
}

function lockText({ lock, partners }: Rules): string {
  if (lock === 'nobody') return t`Nobody wins a lock.`;
  if (lock === 'locker') {
    return t`Whoever laid the last tile wins a lock, unless the next seat holds fewer pips, and then that seat wins.`;
  }
  if (!partners)
    return t`The seat with the fewest pips wins a lock. If that is a tie, nobody does.`;
  return lock === 'side'
    ? t`The side with fewer pips in its two hands wins a lock. If that is a tie, nobody does.`
    : t`The seat with the fewest pips wins a lock for its side, whatever its partner holds. If opponents tie, nobody does.`;
}

function awardText({ award, lock }: Rules): string {
  if (award === 'point') return t`Winning a hand scores one point, whatever pips are left.`;
  if (award === 'all')
    return t`The winner of a hand scores the pips left in every hand, their own side’s too.`;
  return award === 'difference' && lock !== 'nobody'
    ? t`The winner of a hand scores the pips that the opponents still hold. After a lock, the winning side’s own pips are taken off, but never below 0.`
    : t`The winner of a hand scores the pips that the opponents still hold.`;
}

function carryText({ carry, finish, seats, partners }: Rules): string {
  if (carry === 'none') return t`Nothing carries over from one hand to the next.`;
  const canBeOneAll = carry === 'one-all' && finish === 'love' && (partners || seats === 2);
  return canBeOneAll
    ? t`After a hand that nobody wins, or when 1–1 sends the scores back to 0, the next hand pays one point more.`
    : t`After a hand that nobody wins, the next hand pays one point more.`;
}

function finishText({ finish }: Rules, target: number): string {
  switch (finish) {
    case 'reach':
      return t`The first to ${target} wins the match.`;
    case 'exact':
      return t`The first to exactly ${target} wins the match. A score that would pass it is lost.`;
    case 'love':
      return t`The first to ${target} wins the match, but whenever a hand leaves nobody on 0, every score goes back to 0.`;
  }
}

const TEXTS: Record<RuleName, (rules: Rules, target: number) => string> = {
  set: setText,
  seats: ({ seats }) => t`There are ${seats} seats.`,
  partners: ({ partners }) =>
    partners
      ? t`You and the seat opposite are partners, and share one score.`
      : t`Each seat plays for itself.`,
  tiles: dealText,
  draw: (rules) =>
    drawsFromBoneyard(rules)
      ? t`If none of your tiles fits, draw until one does. Pass only when the boneyard is empty.`
      : t`If none of your tiles fits, you pass.`,
  spinner: ({ spinner }) =>
    spinner
      ? t`The first double laid is the spinner. Once both its long sides are covered, its short sides open as two more ends.`
      : t`There is no spinner: the line always has two ends.`,
  count: countText,
  first: ({ first }) =>
    first === 'lot'
      ? t`The shuffle picks who opens the first hand, with any tile.`
      : t`Whoever holds the heaviest tile opens the first hand with it.`,
  lead: leadText,
  lock: lockText,
  award: (rules) =>
    rules.count === 'fives' && rules.award !== 'point'
      ? `${awardText(rules)} ${t`That is rounded to the nearest five.`}`
      : awardText(rules),
  carry: carryText,
  outBothEnds: ({ outBothEnds: points }) =>
    t`Going out with a tile that fits two ends of different numbers adds ${plural(points, { one: '# point', other: '# points' })}.`,
  outDouble: ({ outDouble: points }) =>
    t`Going out with a double adds ${plural(points, { one: '# point', other: '# points' })}.`,
  outDoubleBothEnds: ({ outDoubleBothEnds: points }) =>
    t`Going out with a double that fits every end adds ${plural(points, { one: '# point', other: '# points' })}.`,
  outBlank: ({ outBlank: points }) =>
    t`Going out with the 0-0 adds ${plural(points, { one: '# point', other: '# points' })}.`,
  allPass: ({ allPass: points }) =>
    t`If every other seat passes after your tile and you then lay another, you score ${plural(points, { one: '# point', other: '# points' })}.`,
  openingPass: ({ openingPass: points }) =>
    t`If you open and the next seat passes at once, you score ${plural(points, { one: '# point', other: '# points' })}.`,
  firstHands: ({ firstHands }) => {
    const hands = firstHands.length;
    const bonuses = formatList(firstHands.map(String));
    return plural(hands, {
      0: 'The first hands of the match pay no more than the others.',
      one: `Winning the first hand of the match adds ${bonuses}.`,
      other: `Winning one of the first # hands of the match adds ${bonuses}, in that order.`,
    });
  },
  entry: ({ entry }) =>
    entry > 0
      ? t`While you are on 0, any score below ${entry} is lost.`
      : t`Any score gets you off 0.`,
  finish: finishText,
};

export function ruleText(name: RuleName, rules: Rules, target: number): string {
  return TEXTS[name](rules, target);
}

export function weightText(): string {
  return t`The heaviest tile is the highest double or, without a double, the one with the most pips.`;
}

/** Whether a player needs to be told of a rule: a bonus of 0, or for a tile not in the set, changes nothing. */
export function hasEffect(name: RuleName, rules: Rules): boolean {
  if (name === 'outBlank' && rules.set === 'no-double-blank') return false;
  if (name === 'firstHands') return rules.firstHands.some(Boolean);
  // Players of the counting games ask whether there is a spinner.
  if (name === 'spinner') return rules.spinner || rules.count !== 'none';
  return rules[name] !== 0 && rules[name] !== 'none';
}
