// What a point a hand is worth in Elo. It follows from the rules: the longer the match and the
// smaller its swings, the more surely a small edge wins it.

import { pointsIn, sampleHands, scaleOf } from '@boneyard/ai-wasm';
import { MAX_HANDS, TABLES, type Table, type LineTableId } from '@boneyard/engine';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { eloOf } from '../statistics.ts';

const HANDS = 1000;
const MATCHES = 20_000;
/** The weaker side gives one in this many of its better hands to another side. */
const GIVES_AWAY = 4;

/** Side 0's share of a match of these hands, each given as what the sides score in it. */
function race({ rules, target, sides }: Table, nextHand: () => number[]): number {
  let scores = Array.from({ length: sides }, () => 0);
  for (let hand = 0; hand < MAX_HANDS && Math.max(...scores) < target; hand++) {
    const points = nextHand();
    scores = scores.map((score, side) => score + points[side]!);
    if (rules.finish === 'love' && !scores.includes(0)) scores.fill(0);
  }
  const top = Math.max(...scores);
  return scores[0] === top ? 1 / scores.filter((score) => score === top).length : 0;
}

/** Races real hands, drawn at random, with one side handicapped. Points are those of Draw. */
export function eloPerPoint(id: LineTableId): number {
  const table = TABLES[id];
  const { sides } = table;
  const hands = sampleHands(table, HANDS).map(pointsIn);
  const generator = xoroshiro128plus(1);
  const below = (count: number): number => uniformInt(generator, 0, count - 1);
  let [played, lost, wins] = [0, 0, 0];
  const nextHand = (): number[] => {
    const [hand, turn, rival] = [hands[below(HANDS)]!, below(sides), 1 + below(sides - 1)];
    const points = hand.map((_, side) => hand[(side + turn) % sides]!);
    const [own, other] = [points[0]!, points[rival]!];
    played++;
    if (own <= other || below(GIVES_AWAY) > 0) return points;
    lost += ((own - other) * sides) / (sides - 1);
    return points.with(0, other).with(rival, own);
  };
  for (let match = 0; match < MATCHES; match++) wins += race(table, nextHand);
  return -eloOf(wins / MATCHES, sides) / (lost / played / scaleOf(table));
}
