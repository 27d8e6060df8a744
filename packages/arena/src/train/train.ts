import { mkdirSync } from 'node:fs';
import type { NetName } from '@boneyard/ai-wasm/workshop';
import { proxy } from 'comlink';
import { inParallel } from '../pool.ts';
import { COURSES } from './courses.ts';
import type { TrainingJob, TrainingProgress } from './train-net.ts';

interface TrainOptions extends Omit<TrainingJob, 'net' | 'hands'> {
  readonly nets?: readonly NetName[];
  readonly scale: number;
  readonly jobs: number;
}

/** Trains a net on each core. */
export async function train({ nets, scale, jobs, ...settings }: TrainOptions): Promise<void> {
  for (const folder of [settings.out, settings.checkpoints]) mkdirSync(folder, { recursive: true });
  await inParallel(jobs, nets ?? (Object.keys(COURSES) as NetName[]), async (worker, net) => {
    const hands = Math.round(COURSES[net].millions * 1e6 * scale);
    const report = (progress: TrainingProgress): void => {
      const gain = `${(100 * progress.gain).toFixed(1)} more matches in 100 than at the start`;
      console.error(`${net}: ${progress.hands} of ${hands} hands, wins ${gain}`);
    };
    await worker.trainNet({ ...settings, net, hands }, proxy(report));
    console.log(`${net}: written to ${settings.out}`);
  });
}
