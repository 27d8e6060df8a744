import { join } from 'node:path';
import { tidyName } from '@boneyard/dealer/room';
import { parseTable } from '@boneyard/engine';
import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';

export interface Options {
  readonly port: number;
  readonly host: string;
  readonly store: string;
  readonly trustProxy?: boolean;
  readonly origin?: readonly string[];
  readonly name?: string;
  readonly table?: string;
  readonly openTables?: boolean;
  readonly metricsPort?: number;
  readonly roomsPerHour: number;
  readonly computerPause: number;
  readonly logLevel: string;
  /** In milliseconds. No flag sets them: they are for tests, which cannot wait. */
  readonly sweepInterval?: number;
  readonly idleTime?: number;
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

function addOrigin(text: string, earlier: readonly string[] = []): string[] {
  if (/^https?:/i.test(text) && URL.canParse(text)) return [...earlier, new URL(text).origin];
  throw new InvalidArgumentError('Give the address of a site, such as https://example.org.');
}

const MAX_CLUB_NAME = 60;

function parseClubName(text: string): string {
  const name = tidyName(text);
  if (name && Array.from(name).length <= MAX_CLUB_NAME) return name;
  throw new InvalidArgumentError(`Give a name of 1 to ${MAX_CLUB_NAME} characters.`);
}

function parseTableId(text: string): string {
  try {
    return parseTable(text).id;
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

export const isPostgres = (store: string): boolean => /^postgres(ql)?:\/\//i.test(store);

export function parseOptions(argv: readonly string[]): Options {
  const command = new Command('boneyard')
    .description('Serves the game and its rooms, and prints its address.')
    .option('--port <n>', 'the port, or 0 for any free one', wholeNumber(0, 65_535), 4173)
    .option(
      '--host <address>',
      'the address to listen on: 0.0.0.0 lets a phone on your network in',
      '127.0.0.1',
    )
    .addOption(
      new Option('--store <file or url>', 'where rooms are kept: an SQLite file, or postgres://…')
        .env('BONEYARD_STORE')
        .default(join(envPaths('boneyard', { suffix: '' }).data, 'rooms.db')),
    )
    .option('--trust-proxy', "take a person's address from the one proxy in front")
    .option('--origin <url>', 'admit the pages of another site (may be repeated)', addOrigin)
    .option('--name <text>', "the club's name, on the menu and in a link's preview", parseClubName)
    .option('--table <id>', 'the table that a first visit offers', parseTableId)
    .option('--no-open-tables', 'list no room publicly')
    .option(
      '--metrics-port <n>',
      'serve /metrics for Prometheus on this port',
      wholeNumber(1, 65_535),
    )
    .option('--rooms-per-hour <n>', 'new rooms allowed from one address', wholeNumber(1, 1e9), 60)
    .option(
      '--computer-pause <ms>',
      "the wait before a computer's action",
      wholeNumber(0, 10_000),
      700,
    )
    .addOption(
      new Option('--log-level <level>', 'what is logged to standard error')
        .choices(['info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .parse(argv);
  const options = command.opts<Options>();
  // Not checked by the option's parser, whose error would print the password in the address.
  if (!options.store.trim() || (options.store.includes('://') && !isPostgres(options.store))) {
    command.error('error: --store takes the path of an SQLite file, or postgres://…');
  }
  if (options.metricsPort === options.port)
    command.error('error: --metrics-port needs a port of its own');
  return options;
}
