import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatNet, loadWorkshop, NETS, seedFrom, setTable } from '@boneyard/ai-wasm/workshop';
import { hash, TABLES } from '@boneyard/engine';
import { loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import { fitEquity } from './fit-equity.ts';

export interface TrainingJob {
  readonly net: string;
  readonly hands: number;
  readonly seed: string;
  readonly out: string;
  readonly checkpoints: string;
}

export interface TrainingProgress {
  readonly hands: number;
  /** Points a hand won from the net of the checkpoint before. */
  readonly gain: number;
}

const HANDS_A_ROUND = 400;
const ROUNDS_A_CHECKPOINT = 2500;
const SPARRING_DEALS = 10_000;
const FIRST_RATE = 0.008;
/** Training is for the points of a hand, so no count may end one early. */
const NO_TARGET = 1e6;

/** Learns one net by self-play. The result depends on the job alone, resumed or not. */
export async function trainNet(
  job: TrainingJob,
  report: (progress: TrainingProgress) => void,
): Promise<void> {
  const tables = NETS.find((net) => net.name === job.net)!.tables.map((id) => TABLES[id]);
  const workshop = await loadWorkshop();
  const memory = new Uint8Array(workshop.memory.buffer);
  const weights = new Uint8Array(
    memory.buffer,
    workshop.LEARNER.value,
    workshop.LEARNER_BYTES.value,
  );
  const [playing, rival] = [workshop.netAt(0), workshop.netAt(1)];
  const checkpoint = join(
    job.checkpoints,
    `${job.net}-${hash(`${job.seed}:${job.hands}`).slice(0, 8)}`,
  );
  const rounds = Math.ceil(job.hands / HANDS_A_ROUND);
  const seedFor = (stage: number | string): void =>
    seedFrom(workshop, hash(`${job.seed}:${job.net}:${stage}`));

  seedFor('start');
  workshop.resetLearner();
  let round = loadCheckpoint(checkpoint, weights);
  workshop.quantise(playing);
  while (round < rounds) {
    memory.copyWithin(rival, playing, playing + workshop.NET_BYTES.value);
    for (const last = Math.min(round + ROUNDS_A_CHECKPOINT, rounds); round < last; round++) {
      seedFor(round);
      for (const table of tables) {
        setTable(workshop, table, NO_TARGET);
        workshop.practise(HANDS_A_ROUND / tables.length);
      }
      workshop.study(FIRST_RATE * (1 - round / rounds) ** 2);
    }
    saveCheckpoint(checkpoint, weights, round);
    report({ hands: round * HANDS_A_ROUND, gain: workshop.spar(SPARRING_DEALS) });
  }

  const equities = tables.map((table) => {
    seedFor(table.id);
    setTable(workshop, table, table.target);
    return fitEquity(workshop);
  });
  writeFileSync(join(job.out, `${job.net}.bin`), formatNet(workshop, 0, equities));
}
