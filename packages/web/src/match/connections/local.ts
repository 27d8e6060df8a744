// Matches that this browser deals: against the computer, daily deals, lessons and a shared device.

import { GAME_BUILDS, LEVELS, type Level } from '@boneyard/ai-wasm/levels';
import {
  dateOf,
  openMatch,
  traitsOf,
  type Projection,
  type Seat,
  type Terms,
} from '@boneyard/dealer';
import { canEnd, dailySecret, freshSecret, seatsOf, tableOf, type Reason } from '@boneyard/engine';
import { isEarly } from '../../services/storage/calendar.ts';
import type { Entries } from '../../services/storage/entries.ts';
import { getMatch, putMatch } from '../../services/storage/matches.ts';
import { takeNextMatch } from '../../services/storage/next-match.ts';
import { checkPersistence } from '../../services/storage/persistence.ts';
import { chosenLevelOf, levelsAt } from '../../services/opposing-level.ts';
import { dailyResultsIn } from '../../services/storage/results.ts';
import { getSettings, keepSuggestedChoice } from '../../services/storage/settings.ts';
import { transact } from '../../services/storage/transact.ts';
import { summariesIn, type WaitingMatch } from '../../services/storage/waiting.ts';
import type { Connection } from '../connection.ts';
import { connectTo } from './local-connection.ts';
import { inMemory, inStorage } from './match-keeper.ts';

export interface MatchRequest extends Omit<Terms, 'id' | 'secret' | 'seats'> {
  readonly level: Level;
  /** On a shared device, a name for each seat that a person holds. Otherwise seat 0 is the player's. */
  readonly people?: readonly (string | undefined)[];
  /** The level of each computer's seat, where it was chosen by seat. */
  readonly levels?: readonly (Level | undefined)[];
  /** Without one, the match takes the seal and the cut that are on show. */
  readonly secret?: string;
}

type Started =
  | { readonly connection: Connection }
  | { readonly waiting: WaitingMatch }
  | { readonly refusal: Reason };

export class MatchGone extends Error {
  override readonly name = 'MatchGone';
}

const freshId = (): string => freshSecret().slice(0, 16);

function seatsFor({ level, levels = [], people = [''], ...request }: MatchRequest): Seat[] {
  const table = tableOf(request);
  const held = seatsOf(table).filter((seat) => people[seat] !== undefined);
  const usual = levelsAt(table, level, held);
  return seatsOf(table).map((seat) => {
    const name = people[seat];
    if (name !== undefined) return { name };
    const bot = levels[seat] ?? usual[seat]!;
    return { name: '', computer: { bot, build: GAME_BUILDS[table.game][bot] } };
  });
}

function termsOf(request: MatchRequest, id: string, secret: string): Terms {
  const { level: _level, levels: _levels, people: _people, ...terms } = request;
  return { ...terms, id, secret, seats: seatsFor(request) };
}

/** A sealed match is finished or given up before another of its kind. Each date's daily deal is a kind of its own. */
async function inTheWay(
  entries: Entries,
  { mode: asked }: MatchRequest,
): Promise<WaitingMatch | undefined> {
  const waiting = await summariesIn(entries);
  return waiting.find(({ mode }) => mode.kind === asked.kind && dateOf(mode) === dateOf(asked));
}

async function deal(id: string, request: MatchRequest): Promise<WaitingMatch | undefined> {
  const date = dateOf(request.mode);
  const given = date ? dailySecret(date) : request.secret;
  const { secret, cut } = given ? { secret: given, cut: undefined } : await takeNextMatch();
  if (!given) void keepSuggestedChoice();
  return transact(async (entries) => {
    // Another tab may have dealt in the meantime.
    const waiting = await inTheWay(entries, request);
    if (waiting) return waiting;
    const replay = !!date && (await dailyResultsIn(entries, date)).length > 0;
    const mode = { ...request.mode, ...(replay && { replay }) };
    const match = openMatch({ ...termsOf(request, id, secret), mode, cut: request.cut ?? cut });
    await putMatch(entries, id, { match, touchedAt: Date.now(), early: !!date && isEarly(date) });
    return undefined;
  });
}

/** Deals a match, unless one of its kind is waiting. A daily deal is resumed, and a lesson never stored. */
export async function startMatch(request: MatchRequest): Promise<Started> {
  const id = freshId();
  if (traitsOf(request.mode).isPractice) {
    const match = openMatch(termsOf(request, id, request.secret ?? freshSecret()));
    return { connection: connectTo(inMemory(match), match) };
  }
  if (!canEnd(tableOf(request), request.target)) return { refusal: { code: 'hardlyEnds' } };
  const waiting =
    (await transact((entries) => inTheWay(entries, request))) ?? (await deal(id, request));
  if (waiting && !dateOf(request.mode)) return { waiting };
  void checkPersistence();
  return { connection: await resumeMatch(waiting?.id ?? id) };
}

export function dailyRequest(date: string): MatchRequest {
  return { mode: { kind: 'daily', date }, table: 'classic-fives', level: 'hard' };
}

/** A new sealed match with the same table and players, to the target that is set for that table. */
export function rematchOf(projection: Projection): MatchRequest {
  const { mode, table, house, target, seats } = projection;
  const isShared = traitsOf(mode).sharesDevice;
  const chosen = getSettings();
  return {
    mode: { kind: isShared ? 'device' : 'solo' },
    table,
    house,
    target: chosen.table === table ? chosen.target : target,
    level: chosenLevelOf(projection) ?? 'medium',
    ...(isShared && {
      people: seats.map(({ name, computer }) => (computer ? undefined : name)),
      levels: seats.map(({ computer }) => LEVELS.find((level) => level === computer?.bot)),
    }),
  };
}

/** Connects to a match as it is stored now. Rejects with `MatchGone` when it is gone. */
export async function resumeMatch(id: string): Promise<Connection> {
  const kept = await transact((entries) => getMatch(entries, id));
  if (!kept) throw new MatchGone(`match ${id} is no longer stored`);
  return connectTo(inStorage(id), kept.match, id);
}

/** Ends a waiting match as a loss. One that has ended already stays as it ended. */
export async function giveUpMatch(id: string): Promise<void> {
  const connection = await resumeMatch(id).catch((error: unknown) => {
    if (!(error instanceof MatchGone)) throw error;
  });
  await connection?.send({ type: 'giveUp' });
  connection?.close();
}
