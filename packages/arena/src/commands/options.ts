import { availableParallelism } from 'node:os';
import {
  InputError,
  lineTableOf,
  parseTable,
  LINE_TABLE_IDS,
  type LineTableId,
} from '@boneyard/engine';
import { InvalidArgumentError, Option } from 'commander';

export function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (Number.isInteger(value) && value >= 1 && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

export function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1e6) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, up to a million.');
}

export function parseShard(text: string): [number, number] {
  const [part = 0, parts = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (part < 1 || part > parts) throw new InputError('--shard takes I/N, with I from 1 to N');
  return [part, parts];
}

export function parseEloBounds(text: string): [number, number] {
  const bounds = text.split(',').map((bound) => (bound.trim() ? Number(bound) : NaN));
  const [low = NaN, high = NaN] = bounds;
  if (bounds.length !== 2 || !bounds.every(Number.isFinite) || low >= high) {
    throw new InputError('--elo takes two numbers, the lower first, such as 0,20');
  }
  return [low, high];
}

export const pairCount = wholeNumber(10_000_000);

export const jobsOption = (): Option =>
  new Option('--jobs <n>', 'threads to run')
    .argParser(wholeNumber(256))
    .default(availableParallelism(), 'all cores');

export const seedOption = (): Option =>
  new Option('--seed <text>', 'decides every deal').default('boneyard');

export const timeoutOption = (): Option =>
  new Option('--timeout <seconds>', 'how long an exec: player may take over a move')
    .argParser(positiveNumber)
    .default(10);

export const precisionOption = (): Option =>
  new Option('--precision <points>', 'stop once the 95% interval is within this').argParser(
    positiveNumber,
  );

function parseTableIds(text: string): readonly LineTableId[] {
  return text === 'all'
    ? LINE_TABLE_IDS
    : text.split(',').map((id) => lineTableOf({ table: parseTable(id).id }).id);
}

export const tablesOption = (tables: readonly LineTableId[] = LINE_TABLE_IDS): Option =>
  new Option('--tables <ids>', 'tables, with commas between')
    .argParser(parseTableIds)
    .default(tables, tables === LINE_TABLE_IDS ? 'all' : tables.join(','));

export const ruleOption = (): Option =>
  new Option('--rule <name=value>', 'a house rule, as often as needed').argParser(
    (text, earlier: string[] = []) => [...earlier, text],
  );

/** Aborts at the first Ctrl-C, hang-up or TERM, so that a run can stop its bots and report. */
export function interruption(afterSeconds?: number): AbortSignal {
  const controller = new AbortController();
  if (afterSeconds) setTimeout(() => controller.abort(), 1000 * afterSeconds).unref();
  for (const [name, status] of [
    ['SIGHUP', 129],
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const) {
    process.once(name, () => {
      process.exitCode = status;
      controller.abort();
    });
  }
  return controller.signal;
}
