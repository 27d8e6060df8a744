import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  formatNet,
  loadNet,
  loadWorkshop,
  seedFrom,
  setMatchRules,
  type Equity,
  type NetName,
  type Workshop,
} from '@boneyard/ai-wasm/workshop';
import { hash, InputError, type Table } from '@boneyard/engine';
import { loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import { tablesOf } from './courses.ts';
import { fitEquity, USUAL_EQUITY } from './fit-equity.ts';

export interface TrainingJob {
  readonly net: NetName;
  readonly hands: number;
  readonly seed: string;
  /** The first step size of gradient descent, which then falls to 0. */
  readonly rate: number;
  readonly lambda: number;
  /** A folder with the net to go on from. Without one, it starts from nothing. */
  readonly from?: string;
  readonly out: string;
  readonly checkpoints: string;
}

export interface TrainingProgress {
  readonly hands: number;
  /** The chance of winning a match gained on the net that it started from, with no search. */
  readonly gain: number;
}

const HANDS_A_ROUND = 800;
const ROUNDS_A_CHECKPOINT = 625;
const SPARRING_MATCHES = 5000;
const [LEARNING, STARTING] = [0, 1];

function takeUp(workshop: Workshop, path: string): Equity {
  try {
    const equity = loadNet(workshop, STARTING, readFileSync(path));
    workshop.dequantise(workshop.netAt(STARTING));
    return equity;
  } catch (error) {
    throw new InputError(`${path} cannot be read as a net: ${(error as Error).message}`);
  }
}

/** Learns one net by self-play. The result depends on the job alone, resumed or not. */
export async function trainNet(
  job: TrainingJob,
  report: (progress: TrainingProgress) => void,
): Promise<void> {
  const tables = tablesOf(job.net);
  const workshop = await loadWorkshop(tables[0]!);
  const { memory, LEARNER, LEARNER_BYTES } = workshop;
  const weights = new Uint8Array(memory.buffer, LEARNER.value, LEARNER_BYTES.value);
  const seedFor = (stage: number | string): void =>
    seedFrom(workshop, hash(`${job.seed}:${job.net}:${stage}`));

  seedFor('start');
  workshop.resetLearner();
  const equity = job.from ? takeUp(workshop, join(job.from, `${job.net}.bin`)) : USUAL_EQUITY;
  workshop.quantise(workshop.netAt(STARTING));
  const sitAt = (table: Table, stage: number | string): void => {
    setMatchRules(workshop, table);
    workshop.setEquity(...equity);
    seedFor(stage);
  };

  const start = Buffer.from(formatNet(workshop, STARTING, equity)).toString('base64');
  const settings = hash([job.seed, job.hands, job.rate, job.lambda, start].join(':'));
  const checkpoint = join(job.checkpoints, `${job.net}-${settings.slice(0, 8)}`);
  const rounds = Math.ceil(job.hands / HANDS_A_ROUND);
  let round = loadCheckpoint(checkpoint, weights);
  workshop.quantise(workshop.netAt(LEARNING));
  while (round < rounds) {
    for (const last = Math.min(round + ROUNDS_A_CHECKPOINT, rounds); round < last; round++) {
      for (const [index, table] of tables.entries()) {
        sitAt(table, `${round}:${index}`);
        workshop.practise(HANDS_A_ROUND / tables.length, job.lambda);
      }
      workshop.study(job.rate * (1 - round / rounds));
    }
    saveCheckpoint(checkpoint, weights, round);
    const race = tables.find((table) => table.rules.finish !== 'love')!;
    sitAt(race, 'sparring');
    report({ hands: round * HANDS_A_ROUND, gain: workshop.spar(SPARRING_MATCHES) });
  }

  const fitted = fitEquity(workshop, tables, equity, () => seedFor('equity'));
  writeFileSync(join(job.out, `${job.net}.bin`), formatNet(workshop, LEARNING, fitted));
}
