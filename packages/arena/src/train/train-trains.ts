// The nets of Mexican Train: one for two seats, and one for more.

import {
  formatNets,
  loadWorkshop,
  rulesOf,
  seedFrom,
  setRules,
} from '@boneyard/ai-wasm/train-workshop';
import {
  hash,
  hashBelow,
  tableOf,
  TRAIN_ID,
  type TrainRules,
  type TrainTable,
} from '@boneyard/engine';
import { writeFileSync } from 'atomically';
import { progressBar } from '../progress.ts';

interface Course {
  /** The tables that it meets in turn. */
  readonly seats: readonly number[];
  readonly rounds: number;
  readonly rate: number;
}

const COURSES: readonly Course[] = [
  { seats: [2], rounds: 2500, rate: 0.006 },
  { seats: [4, 3, 4, 5, 4, 6, 4, 7, 4, 4, 8, 4, 4], rounds: 7000, rate: 0.008 },
];
const HANDS_A_ROUND = 100;
/** Each is in force in one round in `HOUSE_ODDS`. */
const HOUSE_RULES: readonly Partial<TrainRules>[] = [
  { set: 'double-nine' },
  { start: 'tile' },
  { doubles: 'free' },
  { doubleBlank: 50 },
];
const HOUSE_ODDS = 12;

function tableFor(seats: number, seed: string): TrainTable {
  const changes = HOUSE_RULES.filter((_, rule) => hashBelow(`${seed}:${rule}`, HOUSE_ODDS) === 0);
  return tableOf({ table: TRAIN_ID, house: Object.assign({ seats }, ...changes) }) as TrainTable;
}

/** The same options always give the same file. */
export async function trainTrains(options: {
  out: string;
  seed: string;
  scale: number;
}): Promise<void> {
  const { out, seed, scale } = options;
  const workshop = await loadWorkshop();
  seedFrom(workshop, hash(seed));
  for (const { seats, rate, ...course } of COURSES) {
    const rounds = Math.ceil(course.rounds * scale);
    const bar = progressBar('rounds', rounds);
    for (let round = 0; round < rounds; round++) {
      const table = tableFor(seats[round % seats.length]!, `${seed}:${round}`);
      setRules(workshop, rulesOf(table));
      if (round === 0) workshop.resetNet();
      const left = 1 - round / rounds;
      workshop.practise(HANDS_A_ROUND, table.rules.tiles, rate * left * left);
      bar.increment();
    }
    bar.stop();
  }
  writeFileSync(out, formatNets(workshop));
  console.log(`written to ${out}`);
}
