// The size of a typical score under the rules in force. The chances between hands and the net's
// inputs are measured in it, which is how they carry over to house rules.

import { shuffleOrder } from '../order';
import { listPlays, MAX_PLAYS, moveAt } from '../plays';
import { Position, POSITION_BYTES } from '../position';
import { randomBelow, seedRandom } from '../random';
import { NOBODY, rules } from '../rules';
import { scoreOf, Scores } from '../scores';

const HANDS = 1024;
/** One point each, so that no score is lost for being below the entry. */
const START: Scores = 0x0001000100010001;

const PLAYS = memory.data(MAX_PLAYS);
const position = changetype<Position>(memory.data(POSITION_BYTES, 8));

export let unit = 1.0;

/** What a side scores in a hand of random play, as a mean in which each score weighs its size. */
export function measureUnit(): void {
  const target = rules.target;
  rules.target = u16.MAX_VALUE;
  seedRandom(0, 0);
  let sum = 0.0;
  let squares = 0.0;
  for (let hand = 0; hand < HANDS; hand++) {
    shuffleOrder();
    for (position.deal(START, NOBODY); !position.isOver; position.skipToPlay()) {
      position.play(moveAt(PLAYS, randomBelow(listPlays(position, PLAYS))));
    }
    for (let side = 0; side < rules.sides; side++) {
      const points = (scoreOf(position.scores, side) - 1) as f64;
      sum += points;
      squares += points * points;
    }
  }
  rules.target = target;
  unit = max(squares / max(sum, 1), 1);
}
