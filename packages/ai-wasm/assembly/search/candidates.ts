import { MAX_MOVES } from '../moves';

/** A play under study. The loader reads these as rows of eight f64. */
@unmanaged
export class Candidate {
  move: f64;
  /** The side's expected lead in the match at the end of the hand. */
  lead: f64;
  /** The chance of winning the match. */
  chance: f64;
  /** The standard errors of the gaps to the best play. */
  leadError: f64;
  chanceError: f64;
  /** How many deals it was tried on: 0 when it was solved exactly. */
  deals: f64;
  /** The net's own estimate of `lead`, before any search. */
  prior: f64;
  /** 1 once it is clearly worse than the best, and is tried no more. */
  dropped: f64;
}

export const CANDIDATES = memory.data(MAX_MOVES * 64, 8);

export function candidateAt(index: i32): Candidate {
  return changetype<Candidate>(CANDIDATES + (index << 6));
}

/** The live candidate most likely to win the match, and then the one with more points. */
export function bestCandidate(count: i32): i32 {
  let best = 0;
  let bestMerit = -Infinity;
  for (let index = 0; index < count; index++) {
    const candidate = candidateAt(index);
    const merit = candidate.chance + candidate.lead * 1e-6;
    if (candidate.dropped == 0 && merit > bestMerit) {
      best = index;
      bestMerit = merit;
    }
  }
  return best;
}
