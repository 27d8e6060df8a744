// Times Hard's choices at Mexican Train, in ordinary hands and in very large ones.

import { chooseAction } from '@boneyard/ai-wasm';
import {
  bears,
  hash,
  seatsOf,
  tableOf,
  TRAIN_ID,
  type Tile,
  type TrainTable,
} from '@boneyard/engine';
import { startTrainHand, TRAIN_GAME as game } from '@boneyard/engine/train';

const LARGE_HAND = 35;

interface Trial {
  readonly name: string;
  readonly seats: number;
  /** Only choices with this many tiles in hand are timed. */
  readonly leastTiles: number;
}

const TRIALS: readonly Trial[] = [
  { name: '4 seats', seats: 4, leastTiles: 0 },
  { name: '2 seats', seats: 2, leastTiles: 0 },
  { name: `${LARGE_HAND} tiles`, seats: 2, leastTiles: LARGE_HAND },
];

/** Nothing fits the engine among the first `count` tiles, so the seats draw them all. */
function withStuckStart(order: readonly Tile[], count: number): Tile[] {
  return [...new Set([...order.filter((tile) => !bears(tile, 12)).slice(0, count), ...order])];
}

async function timeChoices({ seats, leastTiles }: Trial, moves: number): Promise<number[]> {
  const table = tableOf({ table: TRAIN_ID, house: { seats } }) as TrainTable;
  const start = {
    table,
    number: 1,
    opener: 0,
    target: 1,
    startScores: seatsOf(table).map(() => 0),
  };
  const times: number[] = [];
  for (let deal = 0; times.length <= moves; deal++) {
    const order = withStuckStart(
      game.orderOf(table, hash(`bench:${deal}`), '', 1),
      seats * leastTiles,
    );
    for (let hand = startTrainHand({ ...start, order }); !hand.outcome;) {
      const view = game.viewOf(hand);
      const isChoice = view.legal.length > 1;
      if (isChoice && view.tiles.length < leastTiles) break;
      const before = performance.now();
      const action = isChoice ? await chooseAction('hard', view) : view.legal[0]!;
      if (isChoice) times.push(performance.now() - before);
      hand = game.act(hand, action);
    }
  }
  // The first move also loads the files.
  return times.slice(1).toSorted((a, b) => a - b);
}

export async function benchTrains({ moves }: { moves: number }): Promise<void> {
  for (const trial of TRIALS) {
    const times = await timeChoices(trial, moves);
    const mean = times.reduce((sum, ms) => sum + ms, 0) / times.length;
    const p95 = times[Math.floor(0.95 * times.length)]!;
    console.log(
      `${trial.name.padEnd(9)} ${times.length} moves, mean ${mean.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms`,
    );
  }
}
