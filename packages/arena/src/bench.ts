import { execSync } from 'node:child_process';
import { chooseAction } from '@boneyard/ai-wasm';
import { loadCore, loadScalarCore, type Core } from '@boneyard/ai-wasm/workshop';
import {
  chainFrom,
  conform,
  hash,
  InputError,
  parseJson,
  startMatch,
  TABLES,
  type TableId,
  type View,
} from '@boneyard/engine';
import * as v from 'valibot';
import { playMatch } from './duel/play-match.ts';

export interface Bench {
  readonly table: TableId;
  readonly moves: number;
  readonly meanMs: number;
  readonly p95Ms: number;
  /** The module's memory before and after those moves, in MB. */
  readonly memory: readonly [number, number];
  readonly evaluationsPerSecond: number;
  readonly scalarEvaluationsPerSecond: number;
  readonly randomHandsPerSecond: number;
  readonly native?: v.InferOutput<typeof nativeSchema>;
}

const nativeSchema = v.object({
  randomHandsPerSecond: v.number(),
  evaluationsPerSecond: v.number(),
});
const HANDS_A_CALL = 200;
const WARM_UP_MS = 200;
const TIMED_MS = 700;

function rateOver(ms: number, work: () => number): number {
  const start = performance.now();
  let done = 0;
  while (performance.now() - start < ms) done += work();
  return (1000 * done) / (performance.now() - start);
}

function perSecond(core: Core, table: TableId, unit: 'hands' | 'evaluations'): Promise<number> {
  return core.at(TABLES[table], TABLES[table].target, (module) => {
    const work = (): number =>
      module.playRandomHands(HANDS_A_CALL, unit === 'evaluations') || HANDS_A_CALL;
    rateOver(WARM_UP_MS, work);
    return rateOver(TIMED_MS, work);
  });
}

/** The time of each of Hard's decisions, in matches against itself, from fastest to slowest. */
async function timeMoves(table: TableId, moves: number): Promise<number[]> {
  const times: number[] = [];
  const choose = async (view: View): Promise<string> => {
    const start = performance.now();
    const best = await chooseAction('hard', view);
    times.push(performance.now() - start);
    return best;
  };
  while (times.length < moves) {
    await playMatch(startMatch(TABLES[table]), chainFrom(hash(`bench:${times.length}`)), () => ({
      choose,
    }));
  }
  return times.toSorted((a, b) => a - b);
}

function nativeRates(command: string, table: TableId): Bench['native'] {
  try {
    return conform(nativeSchema, parseJson(execSync(`${command} ${table}`, { encoding: 'utf8' })));
  } catch (error) {
    throw new InputError(`the native baseline gave no rates: ${(error as Error).message}`);
  }
}

export async function bench(table: TableId, moves: number, native?: string): Promise<Bench> {
  const core = await loadCore(TABLES[table].rules);
  const megabytes = (): number => core.exports.memory.buffer.byteLength / 2 ** 20;
  const before = megabytes();
  const rates = {
    native: native === undefined ? undefined : nativeRates(native, table),
    evaluationsPerSecond: await perSecond(core, table, 'evaluations'),
    scalarEvaluationsPerSecond: await perSecond(await loadScalarCore(), table, 'evaluations'),
    randomHandsPerSecond: await perSecond(core, table, 'hands'),
  };
  const times = await timeMoves(table, moves);
  return {
    table,
    moves: times.length,
    meanMs: times.reduce((sum, ms) => sum + ms) / times.length,
    p95Ms: times[Math.floor(0.95 * times.length)]!,
    memory: [before, megabytes()],
    ...rates,
  };
}

const rate = (value: number, baseline?: number): string =>
  `${(value / 1e6).toFixed(2)} M/s${baseline ? ` (${(value / baseline).toFixed(1)} × native)` : ''}`;

export function describeBench(result: Bench): string {
  const { native, evaluationsPerSecond: evaluations } = result;
  return [
    result.table.padEnd(13),
    `${result.moves} moves, mean ${result.meanMs.toFixed(1)} ms, p95 ${result.p95Ms.toFixed(1)} ms`,
    `memory ${result.memory.map((size) => size.toFixed(1)).join(' → ')} MB`,
    `evaluations ${rate(evaluations, native?.evaluationsPerSecond)}`,
    `SIMD ${(evaluations / result.scalarEvaluationsPerSecond).toFixed(1)} × plain`,
    `random hands ${rate(result.randomHandsPerSecond, native?.randomHandsPerSecond)}`,
  ].join(' | ');
}
