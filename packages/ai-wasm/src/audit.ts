import {
  botAt,
  problemAt,
  formatAction,
  gameOf,
  InputError,
  replayRecord,
  type AnyMatch,
  type AnyView,
  type MatchRecord,
  type Player,
  type Problem,
} from '@boneyard/engine';
import { BuildUnavailable } from './assets.ts';
import { chooseActionAs, findBuild, type Build } from './builds/builds.ts';

export interface SeatAudit {
  readonly seat: number;
  readonly name: string;
  /** Whether the record marks the seat as a computer, for all of the match or a part. */
  readonly computer: boolean;
  /** How many of its choices were made again, and came out the same. */
  readonly confirmed: number;
  /**
   * The computers in this seat whose choices could not be made again, such as "hard 3f9a1c20":
   * this release lacks the build, or the build never had this table, or it is `unavailable`.
   */
  readonly missing: readonly string[];
  /** Those of `missing` whose files could not be loaded this time. Another try may audit them. */
  readonly unavailable: readonly string[];
}

export interface Verdict {
  readonly ok: boolean;
  /** Whether the record holds choices made by a computer, and every one was confirmed. */
  readonly audited: boolean;
  readonly problem?: Problem;
  readonly seats: readonly SeatAudit[];
  /** The seats that a person held, for all of the match or a part. Their turns are not audited. */
  readonly people: readonly number[];
}

export type OnProgress = (handsDone: number) => unknown;

/** What has been found of a seat so far. */
interface Findings {
  confirmed: number;
  readonly missing: Set<string>;
  readonly unavailable: Set<string>;
}

type Holder = Pick<Player, 'bot' | 'build'>;

const isComputer = (holder: Holder): boolean => holder.bot !== undefined;
const holdersOf = (player: Player): Holder[] => [player, ...(player.changes ?? [])];

/** The computer's choice, made again. When that cannot be done, `findings` says why. */
async function chooseAgain(
  holder: Holder,
  view: AnyView,
  findings: Findings,
): Promise<{ build: Build; chosen: string } | undefined> {
  const label = holder.build ? `${holder.bot} ${holder.build}` : holder.bot!;
  if (findings.missing.has(label)) return undefined;
  const build = findBuild(`${holder.bot!.trim()}@${holder.build?.trim()}`);
  try {
    if (build) return { build, chosen: await chooseActionAs(build.name, view) };
  } catch (error) {
    if (error instanceof BuildUnavailable) findings.unavailable.add(label);
    else if (!(error instanceof InputError)) throw error;
  }
  findings.missing.add(label);
  return undefined;
}

/** Notes each seat's choices in `findings`, and stops at the first that differs. */
async function findWrongMove(
  match: AnyMatch,
  players: readonly Player[],
  findings: readonly Findings[],
  onProgress?: OnProgress,
): Promise<Problem | undefined> {
  const game = gameOf(match.table);
  for (const [handIndex, hand] of match.hands.entries()) {
    let next = game.rewind(hand, 0);
    for (const [index, { seat, action }] of hand.steps.entries()) {
      const place = { hand: handIndex + 1, action: index + 1 };
      const holder = botAt(players[seat]!, place.hand, place.action);
      const [before, recorded] = [next, formatAction(action)];
      next = game.act(before, recorded);
      if (!isComputer(holder)) continue;
      const view = game.viewOf(before);
      const again = view.legal.length > 1 && (await chooseAgain(holder, view, findings[seat]!));
      if (!again) continue;
      const { build, chosen } = again;
      if (chosen !== recorded) {
        return problemAt(place, {
          code: 'computerDiffers',
          seat,
          bot: build.level,
          recorded,
          chosen,
        });
      }
      findings[seat]!.confirmed++;
    }
    await onProgress?.(handIndex + 1);
  }
  return undefined;
}

/** Checks every seed, action and score, then asks each computer for its moves again. */
export async function verifyRecord(record: MatchRecord, onProgress?: OnProgress): Promise<Verdict> {
  const { players } = record;
  const { match, problem: falsehood } = replayRecord(record);
  const findings = players.map((): Findings => ({
    confirmed: 0,
    missing: new Set(),
    unavailable: new Set(),
  }));
  const problem = falsehood ?? (await findWrongMove(match, players, findings, onProgress));
  const seats = players.map((player, seat): SeatAudit => ({
    seat,
    name: player.name,
    computer: holdersOf(player).some(isComputer),
    confirmed: findings[seat]!.confirmed,
    missing: [...findings[seat]!.missing],
    unavailable: [...findings[seat]!.unavailable],
  }));
  const people = players.flatMap((player, seat) =>
    holdersOf(player).every(isComputer) ? [] : seat,
  );
  const audited =
    !problem &&
    seats.some((seat) => seat.confirmed > 0) &&
    seats.every((seat) => seat.missing.length === 0);
  return { ok: !problem, audited, ...(problem && { problem }), seats, people };
}
