// The coach in English, for the terminal and for programs. The page words the same data itself.

import type { Pip, ScoreEvent } from '@boneyard/engine';
import type { Fact } from './facts.ts';
import { remarkOn } from './remark.ts';
import { shownLoss, type Grade, type Loss } from './scale.ts';

const WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const inWords = (count: number): string => WORDS[count] ?? String(count);
const orNone = (count: number): string => (count === 0 ? 'none' : inWords(count));
const numbers = (...pips: Pip[]): string =>
  pips.map((pip) => (pip === 0 ? 'blanks' : `${pip}s`)).join(' or ');

/** "three unseen tiles fit", "one unseen tile fits". */
function tilesThat(count: number, kind: string, verb: string): string {
  return `${inWords(count)} ${kind} ${count > 1 ? `tiles ${verb}` : `tile ${verb}s`}`;
}

const BONUSES: Partial<Record<ScoreEvent['kind'], string>> = {
  outBothEnds: 'going out on both ends',
  outDouble: 'going out on a double',
  outDoubleBothEnds: 'going out on a double that fits every end',
  outBlank: 'going out on the double blank',
  allPass: 'making everyone pass',
};

function lockResult({ held, nobodyWins }: Extract<Fact, { held: number }>): string {
  return nobodyWins ? 'so that nobody wins it' : `with ${held} in pips still held`;
}

type NameOf = (seat: number) => string;

function sentenceFor(fact: Fact, best: string, other: string, nameOf: NameOf): string {
  switch (fact.kind) {
    case 'wins':
      return `A missed win: ${best} wins the match for certain.`;
    case 'letsWin':
      return `After ${other}, ${tilesThat(fact.played, 'unseen', 'win')} the match in reply; after ${best}, ${orNone(fact.best)}.`;
    case 'scores':
      return `${best} scores ${fact.best} at once, and ${other} scores ${fact.played || 'nothing'}.`;
    case 'bonus':
      return `${best} sets up the bonus of ${fact.points} for ${BONUSES[fact.bonus]}.`;
    case 'locks':
      return `${best} locks the hand, ${lockResult(fact)}.`;
    case 'avoidsLock':
      return `${other} locks the hand, ${lockResult(fact)}; ${best} keeps it going.`;
    case 'exposes':
      return `${other} leaves a count of ${fact.count}, and ${tilesThat(fact.played, 'unseen', 'score')} from it; after ${best}, ${orNone(fact.best)} would.`;
    case 'risks':
      return `After ${other}, a reply can score ${fact.played}; after ${best}, ${fact.best ? `at most ${fact.best}` : 'nothing'}.`;
    case 'setsUp':
      return `After ${best}, ${tilesThat(fact.best, 'kept', 'score')} on the ends; after ${other}, ${orNone(fact.played)}.`;
    case 'comeback':
      return `After ${other}, ${tilesThat(fact.played, 'unseen', 'leave')} no way to score back; after ${best}, ${orNone(fact.best)}.`;
    case 'stranded':
      return `After ${other}, ${tilesThat(fact.played, 'unseen', 'block')} every tile in hand; after ${best}, ${orNone(fact.best)}.`;
    case 'shutsDouble':
      return `${other} lets the unseen ${fact.pip}-${fact.pip} be played, and ${best} keeps it out.`;
    case 'heavyReply':
      return `After ${other}, a reply can shed ${fact.played} pips; after ${best}, ${fact.best ? `at most ${fact.best}` : 'none'}.`;
    case 'strongSuit':
      return `${best} leaves ${numbers(fact.pip)} open, with ${inWords(fact.count)} of the last ${inWords(fact.left)} in hand.`;
    case 'letsSquare':
      return `After ${other}, ${tilesThat(fact.played, 'unseen', 'leave')} one number on every end; after ${best}, ${orNone(fact.best)}.`;
    case 'covers':
      return `${nameOf(fact.seat)} has just put up ${numbers(fact.pip)}, and ${best} covers that end.`;
    case 'repeats':
      return `${best} leaves ${numbers(fact.pip)} open again, with more in hand to follow.`;
    case 'awkward':
      return `${best} is the harder tile to play later: ${tilesThat(fact.best, 'unseen', 'share')} a number with it, and ${inWords(fact.played)} with ${other}.`;
    case 'blocks':
      return `${nameOf(fact.seat)} could not play on ${numbers(...fact.pips)}, and ${best} leaves nothing else open.`;
    case 'blocksPartner':
      return `${nameOf(fact.seat)} could not play on ${numbers(...fact.pips)}, and ${other} leaves nothing else open.`;
    case 'rivalLacks':
      return `${nameOf(fact.seat)} could not play on ${numbers(fact.pip)}, and ${best} leaves one open.`;
    case 'partnerLacks':
      return `${nameOf(fact.seat)} could not play on ${numbers(fact.pip)}, and ${other} leaves one open.`;
    case 'partnerSuit':
      return `${nameOf(fact.seat)} put up ${numbers(fact.pip)}, and ${best} leaves one open.`;
    case 'rivalSuit':
      return `${nameOf(fact.seat)} put up ${numbers(fact.pip)}, and ${other} leaves one open.`;
    case 'ownEnd':
      return `${best} leaves ${numbers(fact.pip)} open, which nobody else can play on.`;
    case 'options':
      return `After ${best}, ${tilesThat(fact.best, 'kept', 'fit')} the ends; after ${other}, ${orNone(fact.played)}.`;
    case 'double':
      return `${best} gets rid of a double, which only ${numbers(fact.pip)} can take.`;
    case 'keepsDouble':
      return `${best} saves the double for later, with more ${numbers(fact.pip)} in hand to bring it in.`;
    case 'control':
      return `After ${best}, ${tilesThat(fact.best, 'unseen', 'fit')} the ends; after ${other}, ${inWords(fact.played)}.`;
    case 'heavy':
      return `${best} sheds ${fact.best} pips, and ${other} sheds ${fact.played || 'none'}.`;
    case 'lastOfNumber':
      return `${other} gives up the hand's last ${fact.pip || 'blank'}, which ${best} keeps.`;
    case 'longSuit':
      return `With ${inWords(fact.count)} ${numbers(fact.pip)} in hand, ${best} is worth opening with.`;
    case 'noSuit':
      return `With at most ${inWords(fact.most)} tiles of any number, the partner's opening is the better bet.`;
  }
}

/** "2.4 points", "0.08 hands" or "3.1% in winning chances". */
export function describeLoss(loss: Loss): string {
  const { size, digits } = shownLoss(loss);
  const [shown, name] =
    loss.unit === 'chance' ? [100 * size, '% in winning chances'] : [size, ` ${loss.unit}`];
  const least = 10 ** -digits;
  return (shown < least / 2 ? `under ${least.toFixed(digits)}` : shown.toFixed(digits)) + name;
}

/**
 * One sentence on why the best play was better, or why a Best play mattered. Nothing for a play that
 * was forced, or where no choice was a slip.
 */
export function explain(
  grade: Grade,
  nameOf: NameOf = (seat) => `Seat ${seat}`,
): string | undefined {
  const remark = remarkOn(grade);
  if (remark.kind === 'sure') return 'This wins the match for certain.';
  if (remark.kind !== 'beats') return undefined;
  const name = (action: string): string =>
    action === grade.played ? 'this' : action === 'defer' ? 'deferring' : action;
  const [better, worse] = [name(remark.better), name(remark.worse)];
  const over = grade.merit ? ` of ${worse}` : '';
  const doubt = grade.withinNoise ? ', which is too close to call' : '';
  const sentence = remark.fact
    ? sentenceFor(remark.fact, better, worse, nameOf)
    : `${better} comes out ahead${over} by ${describeLoss(remark.by)}${doubt}.`;
  return sentence.replace(/^(?:this|deferring) /, (word) => word[0]!.toUpperCase() + word.slice(1));
}
