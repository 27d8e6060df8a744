import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  chainFrom,
  formatRecord,
  gameOf,
  hash,
  recordOf,
  scoresOf,
  seatsOf,
  sideOf,
  sidesOf,
  startMatch,
  tableOf,
  winningSides,
  type AnyView,
  type TableName,
} from '@boneyard/engine';
import { botFor, membersOf, nameOf, recordEntry, type Bot } from '../players.ts';
import { playMatch } from './play-match.ts';
import { addTotals, closePair, NO_TOTALS, type Totals } from './totals.ts';

/** What decides a duel's matches. */
export interface Fixture extends Pick<TableName, 'table' | 'house'> {
  readonly players: readonly [string, string];
  readonly target: number;
  readonly seed: string;
}

interface PairJob extends Fixture {
  /** Seconds that an outside program may take over a move. */
  readonly timeout: number;
  readonly records?: string;
}

export interface PairResult {
  readonly totals: Totals;
  readonly forfeits: readonly string[];
}

const ROLES = ['first', 'second'] as const;

/** This thread's players for each of the two roles, kept from pair to pair so that a program starts once. */
let bots: Bot[][] | undefined;

export async function stopBots(): Promise<void> {
  await Promise.all(bots?.flat().map((bot) => bot.stop()) ?? []);
  bots = undefined;
}

/** Plays one set of deals once with the first player on each side. */
export async function playPair(job: PairJob, pair: number): Promise<PairResult> {
  const members = job.players.map(membersOf);
  const seated = (bots ??= members.map((side) => side.map((each) => botFor(each, job.timeout))));
  const table = tableOf(job);
  /** The second of a mixed side takes its later seat. */
  const inSeat = <T>(side: readonly T[], seat: number): T => side.at(seat < table.sides ? 0 : -1)!;
  const chain = chainFrom(hash(`${job.seed}:${pair}`));
  // Where the lowest total wins, points are negated, so that a margin above 0 is always a lead.
  const sign = gameOf(table).bestOf([-1, 1]);
  const forfeits: string[] = [];
  let totals = NO_TOTALS;

  const timed =
    (player: number) =>
    async (view: AnyView): Promise<string> => {
      const start = performance.now();
      const action = await inSeat(seated[player]!, view.seat).choose(view);
      const role = ROLES[player]!;
      totals = addTotals(totals, { [`${role}Moves`]: 1, [`${role}Ms`]: performance.now() - start });
      return action;
    };

  for (const side of sidesOf(table)) {
    const playerAt = (seat: number): 0 | 1 => (sideOf(table, seat) === side ? 0 : 1);
    const { match, forfeit } = await playMatch(startMatch(table, job), chain, (seat) => ({
      choose: timed(playerAt(seat)),
    }));
    const scores = scoresOf(match).map((score) => sign * score);
    const winners = winningSides(match);
    const sharers = winners.length > 0 ? winners : sidesOf(table);
    const share = Number(sharers.includes(side)) / sharers.length;
    totals = addTotals(totals, {
      wins: forfeit ? playerAt(forfeit.seat) : share,
      undecided: Number(winners.length === 0 && !forfeit),
      hands: match.hands.length,
      pointsFor: scores[side]!,
      pointsAgainst: scores.reduce((sum, score) => sum + score, -scores[side]!),
    });
    if (forfeit) {
      const player = playerAt(forfeit.seat);
      totals = addTotals(totals, { [`${ROLES[player]}Forfeits`]: 1 });
      forfeits.push(
        `pair ${pair + 1}: ${nameOf(inSeat(members[player]!, forfeit.seat))} forfeits: ${forfeit.message}`,
      );
    }
    if (job.records) {
      const players = seatsOf(table).map((seat) =>
        recordEntry(inSeat(members[playerAt(seat)]!, seat), table),
      );
      const record = recordOf(match, { players, public: true, givenUp: true });
      writeFileSync(
        join(job.records, `${table.id}-${pair + 1}-${side}.json`),
        formatRecord(record),
      );
    }
  }
  return { totals: closePair(totals, table.sides), forfeits };
}
