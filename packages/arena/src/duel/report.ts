import { formatHouse, tableOf } from '@boneyard/engine';
import { membersOf, nameOf, recordEntry } from '../players.ts';
import {
  eloOf,
  meanOf,
  shareInterval,
  type Interval,
  type Sample,
  type Sprt,
} from '../statistics.ts';
import { marginInterval, marginPerHand } from './margin.ts';
import type { Fixture } from './play-pair.ts';
import type { Totals } from './totals.ts';

export interface Run extends Fixture {
  /** The pairs asked for, over all shards. */
  readonly pairs: number;
  /** This run's share of them: part I of N, counted from 1. */
  readonly shard: readonly [number, number];
}

/** A duel's result for its first player. What is infinite is null in JSON. */
export interface Report {
  readonly matches: number;
  readonly winRate: number;
  readonly interval: Interval;
  readonly marginPerHand: number;
  readonly marginInterval: Interval;
  readonly evenShare: number;
  readonly elo: number;
  readonly eloInterval: Interval;
  readonly msPerMove: readonly [number, number];
  readonly forfeits: readonly [number, number];
  readonly undecided: number;
  /** Each player's build, where it is one of ours. */
  readonly builds: readonly (string | null)[];
  /** False when the run was interrupted or ran out of time, or a merge lacks a shard. */
  readonly complete: boolean;
  readonly sprt?: Sprt;
  readonly run: Run;
  readonly totals: Totals;
}

/** Each pair's share of wins is one observation. */
export function pairShares({ pairs, wins, winSquares }: Totals, sides: number): Sample {
  return { count: pairs, sum: wins / sides, squares: winSquares / sides ** 2 };
}

export function buildsOf(run: Run): Report['builds'] {
  return run.players.map((side) => {
    const builds = membersOf(side).flatMap(
      (player) => recordEntry(player, tableOf(run)).build ?? [],
    );
    return builds.join('+') || null;
  });
}

export function reportOf(run: Run, totals: Totals, complete: boolean): Report {
  const { sides } = tableOf(run);
  const shares = pairShares(totals, sides);
  const winRate = meanOf({ ...shares, count: totals.pairs * sides, sum: totals.wins });
  const interval = shareInterval(shares);
  return {
    matches: totals.pairs * sides,
    winRate,
    interval,
    marginPerHand: marginPerHand(totals, sides),
    marginInterval: marginInterval(totals, sides, run.target),
    evenShare: 1 / sides,
    elo: eloOf(winRate, sides),
    eloInterval: [eloOf(interval[0], sides), eloOf(interval[1], sides)],
    msPerMove: [
      totals.firstMs / Math.max(totals.firstMoves, 1),
      totals.secondMs / Math.max(totals.secondMoves, 1),
    ],
    forfeits: [totals.firstForfeits, totals.secondForfeits],
    undecided: totals.undecided,
    builds: buildsOf(run),
    complete,
    run,
    totals,
  };
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function signed(value: number, digits = 0): string {
  return value.toLocaleString('en', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function describeReport(report: Report): string {
  const { run, interval, eloInterval, msPerMove, forfeits, undecided, sprt } = report;
  const [first, second] = run.players.map(nameOf);
  const house = formatHouse(run.house ?? {}).map((rule) => ` ${rule.join('=')}`);
  const title = `${first} against ${second} at ${run.table}${house.join('')}: ${report.matches} matches`;
  if (report.matches === 0) return title;
  return [
    title + (report.complete ? '' : ' (incomplete)'),
    `won     ${percent(report.winRate)} (95% interval ${interval.map(percent).join(' to ')}; even is ${percent(report.evenShare)})`,
    `Elo     ${signed(report.elo)} (${eloInterval.map((elo) => signed(elo)).join(' to ')})`,
    `margin  ${signed(report.marginPerHand, 2)} points a hand (${report.marginInterval.map((bound) => signed(bound, 2)).join(' to ')})`,
    `time    ${first} ${msPerMove[0].toFixed(2)} ms a move, ${second} ${msPerMove[1].toFixed(2)} ms`,
    forfeits.some(Boolean) && `forfeit ${first} ${forfeits[0]} matches, ${second} ${forfeits[1]}`,
    undecided > 0 && `level   ${undecided} matches undecided, counted as the even share`,
    sprt &&
      `SPRT    ${sprt.verdict} (Elo ${sprt.elo0} against ${sprt.elo1}, LLR ${sprt.llr.toFixed(2)})`,
  ]
    .filter(Boolean)
    .join('\n');
}
