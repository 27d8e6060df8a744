import { addDecisions, ratingOf, studySeat, type Decisions, type Rating } from '@boneyard/ai-wasm';
import {
  formatHouse,
  InputError,
  printable,
  type Match,
  type MatchRecord,
  type Table,
  type LineTableId,
} from '@boneyard/engine';
import { progressBar } from '../progress.ts';

export interface Replayed {
  /** What to call its file. */
  readonly name: string;
  readonly record: MatchRecord;
  readonly match: Match;
}

interface RateReport extends Rating {
  readonly table: LineTableId;
  readonly matches: number;
  /** The names that the seat had in the records. A duel's players change seats. */
  readonly holders: readonly string[];
  /** The records that were left out, and why. */
  readonly skipped: readonly { readonly name: string; readonly reason: string }[];
  /** The kinds of mistake, the costliest first, each with its share of what they all cost. */
  readonly mistakes: readonly {
    readonly kind: string;
    readonly plays: number;
    readonly share: number;
  }[];
}

const gameOf = ({ id, house }: Table): string => [id, ...formatHouse(house)].join(' ');

function checkAlike([first, ...rest]: readonly Replayed[], seat: number): Table {
  const { table } = first!.match;
  const other = rest.find(({ match }) => gameOf(match.table) !== gameOf(table));
  if (other) {
    throw new InputError(
      `a rating is for one table, but ${first!.name} is at ${gameOf(table)} and ${other.name} at ${gameOf(other.match.table)}`,
    );
  }
  if (seat >= table.seats)
    throw new InputError(`there is no seat ${seat}: ${table.id} has seats 0 to ${table.seats - 1}`);
  return table;
}

function mistakesIn({ slips }: Decisions): RateReport['mistakes'] {
  const kinds = Object.entries(slips).toSorted(([, a], [, b]) => b.charged - a.charged);
  const total = kinds.reduce((sum, [, { charged }]) => sum + charged, 0);
  return kinds.map(([kind, { count, charged }]) => ({
    kind,
    plays: count,
    share: charged / total,
  }));
}

/** Rates whoever held a seat in some records of one table. */
export async function rate(all: readonly Replayed[], seat: number): Promise<RateReport> {
  const table = checkAlike(all, seat);
  const studied: Decisions[] = [];
  const skipped: RateReport['skipped'][number][] = [];
  const seen = new Set<string>();
  const holders = new Set<string>();
  const bar = progressBar('matches', all.length);
  for (const { name, record, match } of all) {
    // The same match twice would narrow the interval with no new evidence.
    const key = JSON.stringify([record.cut, record.hands]);
    const reason = record.assisted
      ? 'it was played with help'
      : seen.has(key) && 'it repeats another';
    if (reason) {
      skipped.push({ name, reason });
    } else {
      const player = record.players[seat]!;
      studied.push((await studySeat(match, seat, { player })).decisions);
      holders.add(player.name);
      seen.add(key);
    }
    bar.increment();
  }
  bar.stop();
  const decisions = addDecisions(studied);
  const rating = ratingOf(table, decisions);
  if (rating)
    return {
      ...rating,
      table: table.id,
      matches: studied.length,
      holders: [...holders],
      skipped,
      mistakes: mistakesIn(decisions),
    };
  throw new InputError(
    studied.length === 0
      ? 'every record was played with help, and those do not count'
      : `seat ${seat} made no choice that mattered in a finished hand, so there is nothing to rate`,
  );
}

function headline({ rating, interval, table, level, handsNeeded }: RateReport): string {
  if (handsNeeded === 0) {
    return `${rating} at ${table} (95%: ${interval.join(' to ')}), nearest to ${level}`;
  }
  const why = handsNeeded
    ? `more hands needed: about ${handsNeeded}`
    : 'too far below Hard to rate';
  return `no rating at ${table} (${why}), nearest to ${level}`;
}

export function describeRating(report: RateReport): string {
  const { plays, hands, matches, holders, skipped, mistakes } = report;
  return [
    headline(report),
    `choices: ${plays}; hands: ${hands}; matches: ${matches}`,
    ...(holders.length > 1 ? [`rated as one player: ${holders.map(printable).join(', ')}`] : []),
    ...mistakes.map(
      (each) =>
        `  ${each.kind.padEnd(9)}${(100 * each.share).toFixed(0).padStart(3)}% of what the mistakes cost (${each.plays})`,
    ),
    ...skipped.map(({ name, reason }) => `left out ${name}: ${reason}`),
  ].join('\n');
}
