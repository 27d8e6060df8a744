// Whether a match can be expected to end. Many rules can prevent it, alone or together: an entry
// that few hands reach, a long run to love, a high target at a point a hand, locks that pay nobody.
// So the rules are played, on fixed deals, and no rule needs a limit of its own.

import { isPlay, type Action } from './action.ts';
import { act, legalActions, type Hand } from './hand.ts';
import { lay, pointsFor } from './line.ts';
import { currentHand, dealHand, isOver, startMatch, withHand } from './match.ts';
import { MAX_HANDS } from './shuffle.ts';
import { hasHouseRules, type AnyTable, type Table } from './table.ts';

const TRIALS = [1, 2, 3];
/** Half of a chain, since a real match may be unluckier than the trials. */
const MOST_HANDS = MAX_HANDS / 2;

/** The highest count, or else the first play. Always shedding pips would leave awards too small. */
function greedyAction(hand: Hand): Action {
  const { table, line } = hand;
  const merit = (action: Action): number =>
    isPlay(action) ? pointsFor(table, lay(table, line, action)) : -1;
  return legalActions(hand).reduce((best, action) => (merit(action) > merit(best) ? action : best));
}

function trialEnds(table: Table, target: number, trial: number): boolean {
  let match = startMatch(table, { target });
  while (!isOver(match) && match.hands.length < MOST_HANDS) {
    match = dealHand(match, `trial ${trial}:${match.hands.length}`);
    let hand = currentHand(match);
    while (!hand.outcome) hand = act(hand, greedyAction(hand));
    match = withHand(match, hand);
  }
  return isOver(match);
}

/** Ask before a new match only: one that is stored must still open. The answer never varies. */
export function canEnd(table: AnyTable, target: number = table.target): boolean {
  // Trains are played for a number of hands.
  if (table.game === 'train') return true;
  if (!hasHouseRules(table) && target <= table.target) return true;
  return TRIALS.every((trial) => trialEnds(table, target, trial));
}
