import { execSync } from 'node:child_process';
import { chooseAction, chooseActionAs } from '@boneyard/ai-wasm';
import {
  coreAt,
  FIRST_TABLES,
  loadScalarCore,
  setupOf,
  type Core,
} from '@boneyard/ai-wasm/workshop';
import {
  conform,
  hash,
  InputError,
  isOver,
  parseJson,
  startMatch,
  TABLES,
  type LineTableId,
  type View,
} from '@boneyard/engine';
import * as v from 'valibot';
import { playHand } from './duel/play-match.ts';

interface Bench {
  readonly table: LineTableId;
  readonly moves: number;
  readonly meanMs: number;
  readonly p95Ms: number;
  /** The time over that of release 1.0.0's Hard on the same views, at the tables that it has. */
  readonly overFirstRelease?: number;
  /** The module's memory before and after those moves, in MB. */
  readonly memory: readonly [number, number];
  readonly evaluationsPerSecond: number;
  /** Only double-six has a module without SIMD. */
  readonly scalarEvaluationsPerSecond?: number;
  readonly randomHandsPerSecond: number;
  readonly native?: v.InferOutput<typeof nativeSchema>;
}

const nativeSchema = v.object({
  randomHandsPerSecond: v.number(),
  evaluationsPerSecond: v.number(),
});
const HANDS_A_CALL = 200;
const WARM_UP_MS = 100;
const TIMED_MS = 300;
const FIRST_HARD = 'hard@cd685f54';

function rateOver(ms: number, work: () => number): number {
  const start = performance.now();
  let done = 0;
  while (performance.now() - start < ms) done += work();
  return (1000 * done) / (performance.now() - start);
}

function perSecond(core: Core, table: LineTableId, unit: 'hands' | 'evaluations'): Promise<number> {
  return core.at(setupOf(TABLES[table]), (module) => {
    const work = (): number =>
      module.playRandomHands(HANDS_A_CALL, unit === 'evaluations') || HANDS_A_CALL;
    rateOver(WARM_UP_MS, work);
    return rateOver(TIMED_MS, work);
  });
}

async function timed(choose: () => Promise<string>): Promise<{ action: string; ms: number }> {
  const start = performance.now();
  const action = await choose();
  return { action, ms: performance.now() - start };
}

/** The time of each of Hard's decisions in hands against itself, and of 1.0.0's on the same views. */
async function timeMoves(
  id: LineTableId,
  moves: number,
): Promise<{ now: number[]; first: number[] }> {
  const table = TABLES[id];
  const now: number[] = [];
  const first: number[] = [];
  const choose = async (view: View): Promise<string> => {
    if (FIRST_TABLES.includes(id))
      first.push((await timed(() => chooseActionAs(FIRST_HARD, view))).ms);
    const { action, ms } = await timed(() => chooseAction('hard', view));
    now.push(ms);
    return action;
  };
  // The first move of each also loads its files.
  for (let match = startMatch(table); now.length <= moves;) {
    ({ match } = await playHand(match, hash(`bench:${now.length}`), () => ({ choose })));
    if (isOver(match)) match = startMatch(table);
  }
  return { now: now.slice(1), first: first.slice(1) };
}

const sumOf = (times: readonly number[]): number => times.reduce((sum, ms) => sum + ms, 0);

function nativeRates(command: string, table: LineTableId): Bench['native'] {
  try {
    return conform(nativeSchema, parseJson(execSync(`${command} ${table}`, { encoding: 'utf8' })));
  } catch (error) {
    throw new InputError(`the native baseline gave no rates: ${(error as Error).message}`);
  }
}

export async function bench(table: LineTableId, moves: number, native?: string): Promise<Bench> {
  const core = await coreAt(TABLES[table]);
  const megabytes = (): number => core.exports.memory.buffer.byteLength / 2 ** 20;
  const before = megabytes();
  const rates = {
    native: native === undefined ? undefined : nativeRates(native, table),
    evaluationsPerSecond: await perSecond(core, table, 'evaluations'),
    scalarEvaluationsPerSecond:
      TABLES[table].rules.set === 'double-nine'
        ? undefined
        : await perSecond(await loadScalarCore(), table, 'evaluations'),
    randomHandsPerSecond: await perSecond(core, table, 'hands'),
  };
  const { now, first } = await timeMoves(table, moves);
  const times = now.toSorted((a, b) => a - b);
  return {
    table,
    moves: times.length,
    meanMs: sumOf(times) / times.length,
    p95Ms: times[Math.floor(0.95 * times.length)]!,
    ...(first.length > 0 && { overFirstRelease: sumOf(now) / sumOf(first) }),
    memory: [before, megabytes()],
    ...rates,
  };
}

const rate = (value: number, baseline?: number): string =>
  `${(value / 1e6).toFixed(2)} M/s${baseline ? ` (${(value / baseline).toFixed(1)} × native)` : ''}`;

export function describeBench(result: Bench): string {
  const {
    native,
    overFirstRelease,
    evaluationsPerSecond: evaluations,
    scalarEvaluationsPerSecond: scalar,
  } = result;
  return [
    result.table.padEnd(16),
    `${result.moves} moves, mean ${result.meanMs.toFixed(1)} ms, p95 ${result.p95Ms.toFixed(1)} ms`,
    overFirstRelease && `${overFirstRelease.toFixed(2)} × release 1.0.0`,
    `memory ${result.memory.map((size) => size.toFixed(1)).join(' → ')} MB`,
    `evaluations ${rate(evaluations, native?.evaluationsPerSecond)}`,
    scalar && `SIMD ${(evaluations / scalar).toFixed(1)} × plain`,
    `random hands ${rate(result.randomHandsPerSecond, native?.randomHandsPerSecond)}`,
  ]
    .filter(Boolean)
    .join(' | ');
}
