import { mkdirSync } from 'node:fs';
import { NETS } from '@boneyard/ai-wasm/workshop';
import { proxy } from 'comlink';
import { inParallel } from '../pool.ts';
import type { TrainingProgress } from './train-net.ts';

/** Millions of hands of self-play behind each committed net. */
const MILLIONS: Readonly<Record<string, number>> = {
  draw: 14,
  partners: 13,
  fives: 9,
  spinner: 8,
  block: 12,
  crowd: 8,
  'crowd-fives': 4,
};

export interface TrainOptions {
  readonly nets?: readonly string[];
  readonly scale: number;
  readonly seed: string;
  readonly out: string;
  readonly checkpoints: string;
  readonly jobs: number;
}

/** Trains a net on each core. */
export async function train(options: TrainOptions): Promise<void> {
  const { seed, out, checkpoints, scale } = options;
  for (const folder of [out, checkpoints]) mkdirSync(folder, { recursive: true });
  const names = options.nets ?? NETS.map((net) => net.name);
  await inParallel(options.jobs, names, async (worker, net) => {
    const hands = Math.round(MILLIONS[net]! * 1e6 * scale);
    const report = (progress: TrainingProgress): void => {
      const gain = `${progress.gain.toFixed(2)} points a hand over the last checkpoint`;
      console.error(`${net}: ${progress.hands} of ${hands} hands, ${gain}`);
    };
    await worker.trainNet({ net, hands, seed, out, checkpoints }, proxy(report));
    console.log(`${net}: written to ${out}`);
  });
}
