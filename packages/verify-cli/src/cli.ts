import {
  decodeText,
  freshSecret,
  InputError,
  orderOf,
  parseHex,
  parseRuleFlags,
  parseTable,
  printable,
  tableOf,
  type AnyTable,
} from '@boneyard/engine';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { checkRecord, type Demands } from './check-record.ts';
import { checkSeed } from './check-seed.ts';
import { checkShuffle, MAX_DEALS, MIN_DEALS } from './check-shuffle.ts';
import { UNUSABLE, unusable, type Finding } from './finding.ts';

interface Flags extends Demands {
  readonly seed?: string;
  readonly cutHex?: string;
  readonly table?: AnyTable;
  readonly hand?: number;
  readonly rule?: readonly string[];
  readonly stats?: number;
}

const DEFAULT_TABLE = 'classic-draw';

const HELP = `
Exit status:
  0  everything checked holds
  1  a check failed: the record is well formed, and false
  2  the input could not be used
With several files, it is the highest of theirs.`;

/** Lets commander name the option that was wrong. */
const parsedBy =
  <T>(parse: (text: string) => T) =>
  (text: string): T => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  };

function parseDeals(text: string): number {
  const deals = Number(text);
  if (Number.isInteger(deals) && deals >= MIN_DEALS && deals <= MAX_DEALS) return deals;
  throw new InvalidArgumentError(`Give a whole number from ${MIN_DEALS} to ${MAX_DEALS}.`);
}

function parseHand(text: string): number {
  if (/^[1-9]\d*$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Hands are counted from 1.');
}

function parseCutHex(hex: string): string {
  if (/^([0-9a-f]{2})*$/i.test(hex)) return decodeText(Buffer.from(hex, 'hex'));
  throw new InvalidArgumentError("Give the cut's UTF-8 bytes, as two hex digits each.");
}

function report({ status, lines, json }: Finding, asJson: boolean): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
  if (asJson) console.log(printable(JSON.stringify(json)));
  const text = lines.map(printable).join('\n');
  if (status === UNUSABLE) console.error(text);
  else if (!asJson) console.log(text);
}

async function* findings(sources: string[], flags: Flags): AsyncGenerator<Finding> {
  const { seed, seal, table, rule, hand, stats } = flags;
  const cut = flags.cut ?? flags.cutHex;
  if ([seed !== undefined, stats !== undefined, sources.length > 0].filter(Boolean).length !== 1) {
    throw new InputError('give one of: record files, --seed HEX, or --stats N (see --help)');
  }
  if (seed !== undefined) {
    const id = table?.id ?? DEFAULT_TABLE;
    const named = tableOf({ table: id, house: parseRuleFlags(rule ?? [], id) });
    yield checkSeed({ seed, cut: cut ?? '', hand: hand ?? 1 }, named, seal);
    return;
  }
  if (table) throw new InputError('--table goes with --seed: a record names its own table');
  if (hand) throw new InputError('--hand goes with --seed: a record has all of its hands');
  if (rule) throw new InputError('--rule goes with --seed: a record names its own rules');
  if (stats !== undefined) yield checkShuffle(stats, () => orderOf(freshSecret(), cut ?? ''));
  for (const source of sources) yield checkRecord(source, { ...flags, cut });
}

function command(): Command {
  return new Command('boneyard-verify')
    .description(
      "Recomputes Boneyard's deals, and checks a match record and the computer's moves in it.",
    )
    .usage('FILE... | --seed HEX | --stats N [options]')
    .argument('[files...]', 'records, links to shared matches, or - for standard input')
    .option('--seed <hex>', 'print the deal of this seed', parsedBy(parseHex))
    .addOption(
      new Option('--seal <hex>', 'the seal that you noted before play')
        .argParser(parsedBy(parseHex))
        .conflicts('stats'),
    )
    .option('--cut <text>', 'the cut that you typed')
    .addOption(
      new Option('--cut-hex <hex>', 'the cut as UTF-8 bytes in hex, which no shell alters')
        .argParser(parsedBy(parseCutHex))
        .conflicts('cut'),
    )
    .option(
      '--table <id>',
      `the table to deal --seed at (default: ${DEFAULT_TABLE})`,
      parsedBy(parseTable),
    )
    .option(
      '--rule <name=value>',
      'a house rule at that table, as often as needed',
      (text: string, earlier: string[] = []) => [...earlier, text],
    )
    .option(
      '--hand <n>',
      "the seed's hand, which names the engine at mexican-train (default: 1)",
      parseHand,
    )
    .addOption(
      new Option('--require-audit', 'fail a record whose opponent was not audited').conflicts([
        'seed',
        'stats',
      ]),
    )
    .option('--stats <n>', 'deal this many fresh hands, and test them for bias', parseDeals)
    .option('--json', 'print a line of JSON for each answer')
    .addHelpText('after', HELP)
    .configureOutput({ outputError: () => {} })
    .exitOverride();
}

/** Prints its findings, and sets the exit status. */
export async function run(args: readonly string[]): Promise<void> {
  // Known before parsing, so that a wrong flag is reported in JSON too.
  const asJson = args.includes('--json');
  try {
    const parsed = command().parse(args, { from: 'user' });
    for await (const finding of findings(parsed.args, parsed.opts())) report(finding, asJson);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    // Whatever went wrong, it must not end in status 1, which would call a record false.
    const message = (error as Error).message.replace(/^error: /, '').replaceAll('\n', ' ');
    report(unusable(message), asJson);
  }
}
