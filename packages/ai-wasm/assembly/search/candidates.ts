import { traceOf } from '../equity/utility';
import { MAX_PLAYS } from '../plays';

/** A play under study. `src/search.ts` reads these as rows of eight f64. */
@unmanaged
export class Candidate {
  move: f64;
  /** The side's expected lead in the match at the end of the hand. */
  lead: f64;
  /** The chance of winning the match. It is 1 only where the endgame proves a win. */
  chance: f64;
  /** The standard errors of the gaps to the best play. */
  leadError: f64;
  chanceError: f64;
  /** How many deals it was tried on: 0 when it was solved exactly. */
  deals: f64;
  /** The net's own opinion, before any search, in steps from the utility of the scores. */
  prior: f64;
  /** 1 once it is clearly worse than the best, and is tried no more. */
  dropped: f64;

  get utility(): f64 {
    return this.chance + traceOf(this.lead);
  }
}

export const CANDIDATE_BYTES = offsetof<Candidate>() as i32;
export const CANDIDATES = memory.data(MAX_PLAYS * CANDIDATE_BYTES, 8);

export function candidateAt(index: i32): Candidate {
  return changetype<Candidate>(CANDIDATES + index * CANDIDATE_BYTES);
}

/** The live candidate with the most utility. A proven win comes before any lead. */
export function bestCandidate(count: i32): i32 {
  let best = 0;
  let bestMerit = -Infinity;
  for (let index = 0; index < count; index++) {
    const candidate = candidateAt(index);
    const merit = candidate.utility + f64(candidate.chance == 1);
    if (candidate.dropped == 0 && merit > bestMerit) {
      best = index;
      bestMerit = merit;
    }
  }
  return best;
}
