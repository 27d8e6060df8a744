import {
  botAt,
  formatAction,
  historyOf,
  replayRecord,
  seatsOf,
  viewOf,
  type Match,
  type MatchRecord,
  type Player,
  type Problem,
} from '@boneyard/engine';
import { BUILDS, chooseAction, isLevel, type Level } from './levels.ts';

export interface SeatAudit {
  readonly seat: number;
  readonly name: string;
  /** Whether the record marks the seat as a computer. */
  readonly computer: boolean;
  /** How many of its choices were made again, and came out the same. */
  readonly confirmed: number;
  /** The players in this seat that this release does not have, such as "hard 3f9a1c20". */
  readonly missing: readonly string[];
}

export interface Verdict {
  readonly ok: boolean;
  /** Whether every opponent is a computer whose every move was confirmed. */
  readonly audited: boolean;
  readonly problem?: Problem;
  readonly seats: readonly SeatAudit[];
}

export type OnProgress = (handsDone: number) => unknown;

function levelOf({ bot, build }: Pick<Player, 'bot' | 'build'>): Level | undefined {
  const name = bot?.trim().toLowerCase();
  return isLevel(name) && BUILDS[name] === build?.trim().toLowerCase() ? name : undefined;
}

function seatAudit(player: Player, seat: number, confirmed: number): SeatAudit {
  const stints = [player, ...(player.changes ?? [])];
  const computer = stints.some((stint) => stint.bot !== undefined);
  const missing = stints
    .filter((stint) => computer && !levelOf(stint))
    .map(({ bot = 'an unnamed player', build }) => (build ? `${bot} ${build}` : bot));
  return { seat, name: player.name, computer, confirmed, missing: [...new Set(missing)] };
}

/** Counts each seat's confirmed choices into `confirmed`, and stops at the first that differs. */
async function findWrongMove(
  match: Match,
  players: readonly Player[],
  confirmed: number[],
  onProgress?: OnProgress,
): Promise<Problem | undefined> {
  for (const [handIndex, hand] of match.hands.entries()) {
    const states = historyOf(hand);
    for (const [index, { seat, action }] of hand.steps.entries()) {
      const place = { hand: handIndex + 1, action: index + 1 };
      const level = levelOf(botAt(players[seat]!, place.hand, place.action));
      const view = viewOf(states[index]!);
      if (!level || view.legal.length === 1) continue;
      const right = await chooseAction(level, view);
      if (right !== formatAction(action)) {
        const message = `seat ${seat} played "${formatAction(action)}", but from its view ${level} plays "${right}"`;
        return { ...place, message };
      }
      confirmed[seat]!++;
    }
    await onProgress?.(handIndex + 1);
  }
  return undefined;
}

/** Checks every seed, action and score, then asks each computer for its moves again. */
export async function verifyRecord(record: MatchRecord, onProgress?: OnProgress): Promise<Verdict> {
  const { match, problem: falsehood } = replayRecord(record);
  const confirmed = seatsOf(match.table).map(() => 0);
  const problem = falsehood ?? (await findWrongMove(match, record.players, confirmed, onProgress));
  const seats = record.players.map((player, seat) => seatAudit(player, seat, confirmed[seat]!));
  const people = seats.filter((seat) => !seat.computer).length;
  const audited = !problem && people <= 1 && seats.every((seat) => seat.missing.length === 0);
  return { ok: !problem, audited, ...(problem && { problem }), seats };
}
