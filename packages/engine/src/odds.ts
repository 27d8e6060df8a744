import { rewind, type Hand } from './hand.ts';
import { knowledgeOf } from './knowledge.ts';
import { playsOn } from './line.ts';
import { viewOf } from './view.ts';

export interface DrawRun {
  /** How many tiles were drawn in a row that did not fit. */
  readonly misses: number;
  /** The chance of at least that many, among the tiles that the seat had not seen. */
  readonly chance: number;
}

/** The seat's longest run of useless draws in a hand, and how often such a run happens. */
export function worstDrawRun(hand: Hand, seat: number): DrawRun {
  let worst = { start: 0, misses: 0 };
  let start = 0;
  for (const [index, step] of hand.steps.entries()) {
    if (step.seat !== seat || step.action.kind !== 'draw') start = index + 1;
    // A draw was a miss when the seat was still stuck after it.
    const next = hand.steps[index + 1]?.action.kind;
    const misses = index + 1 - start;
    if ((next === 'draw' || next === 'pass') && misses > worst.misses) worst = { start, misses };
  }
  const { unseen, line } = knowledgeOf(viewOf(rewind(hand, worst.start), seat));
  const useless = unseen.filter((tile) => playsOn(line, [tile]).length === 0).length;
  let chance = 1;
  for (let drawn = 0; drawn < worst.misses; drawn++) {
    chance *= (useless - drawn) / (unseen.length - drawn);
  }
  return { misses: worst.misses, chance };
}
