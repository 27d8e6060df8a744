import {
  act,
  formatAction,
  hash,
  legalActions,
  orderOf,
  startHand,
  TABLES,
} from '@boneyard/engine';

const order = orderOf(hash('any seed'), 'any cut');
let hand = startHand({ table: TABLES['classic-fives'], order });
while (!hand.outcome) {
  const [action] = legalActions(hand);
  console.log(`seat ${hand.turn}: ${formatAction(action)}`);
  hand = act(hand, action);
}
console.log(hand.outcome.kind, hand.scores);
