import type { Pip } from '@boneyard/engine';
import type { Fact } from './facts.ts';
import type { Grade } from './grade.ts';

const WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const inWords = (count: number): string => WORDS[count] ?? String(count);
const orNone = (count: number): string => (count === 0 ? 'none' : inWords(count));
const numbers = (pips: readonly Pip[], joint: string): string =>
  pips.map((pip) => (pip === 0 ? 'blanks' : `${pip}s`)).join(` ${joint} `);

/** "three unseen tiles fit", "one unseen tile fits". */
function tilesThat(count: number, kind: string, verb: string): string {
  return `${inWords(count)} ${kind} ${count > 1 ? `tiles ${verb}` : `tile ${verb}s`}`;
}

function sentenceFor(fact: Fact, best: string, nameOf: (seat: number) => string): string {
  switch (fact.kind) {
    case 'scores':
      return `${best} scores ${fact.best} at once, and this scores ${fact.played || 'nothing'}.`;
    case 'exposes':
      return `This leaves a count of ${fact.count}, and ${tilesThat(fact.played, 'unseen', 'score')} from it; after ${best}, ${orNone(fact.best)} would.`;
    case 'blocks':
      return `${nameOf(fact.seat)} could not play on ${numbers(fact.pips, 'or')}, and ${best} leaves nothing else open.`;
    case 'blocksPartner':
      return `${nameOf(fact.seat)} could not play on ${numbers(fact.pips, 'or')}, and this leaves nothing else open.`;
    case 'options':
      return `After ${best}, ${tilesThat(fact.best, 'kept', 'fit')} the ends; after this, ${orNone(fact.played)}.`;
    case 'double':
      return `${best} gets rid of a double, which only ${numbers([fact.pip], '')} can take.`;
    case 'control':
      return `After ${best}, ${tilesThat(fact.best, 'unseen', 'fit')} the ends; after this, ${inWords(fact.played)}.`;
    case 'heavy':
      return `${best} sheds ${fact.best} pips, and this sheds ${fact.played || 'none'}.`;
    case 'lastOfNumber':
      return `This gives up the hand's last ${fact.pip || 'blank'}, which ${best} keeps.`;
  }
}

/** "2.4 points" or "3.1% of winning chances". */
export function describeLoss({ unit, loss, chanceLoss }: Grade): string {
  const [size, name] =
    unit === 'points' ? [loss, ' points'] : [100 * chanceLoss, '% in winning chances'];
  return (size < 0.05 ? 'under 0.1' : size.toFixed(1)) + name;
}

/** One sentence on why the best play was better, or nothing for a play that was best or forced. */
export function explain(
  grade: Grade,
  nameOf: (seat: number) => string = (seat) => `Seat ${seat}`,
): string | undefined {
  if (grade.grade === 'best' || grade.grade === 'forced') return undefined;
  if (grade.fact) return sentenceFor(grade.fact, grade.best, nameOf);
  const doubt = grade.withinNoise ? ', which is too close to call' : '';
  return `${grade.best} comes out ahead by ${describeLoss(grade)}${doubt}.`;
}
