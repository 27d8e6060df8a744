// Matches that this browser deals: against the computer, daily deals, lessons and a shared device.

import { BUILDS, LEVELS, type Level } from '@boneyard/ai-wasm/levels';
import { openMatch, project, type Projection, type Seat, type Terms } from '@boneyard/dealer';
import { dailySecret, freshSecret, seatsOf, sideOf, tableOf } from '@boneyard/engine';
import { today } from '../../services/storage/calendar.ts';
import { change } from '../../services/storage/access.ts';
import type { Entries } from '../../services/storage/entries.ts';
import { getMatchOrFail, MATCH_STORES, putMatch } from '../../services/storage/matches.ts';
import { takeNextMatch } from '../../services/storage/next-match.ts';
import { checkPersistence } from '../../services/storage/persistence.ts';
import { chosenLevelOf } from '../../services/opposing-level.ts';
import { dailyResultsIn } from '../../services/storage/results.ts';
import { keepSuggestedChoice } from '../../services/storage/settings.ts';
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

type Started = { readonly connection: Connection } | { readonly waiting: WaitingMatch };

export class MatchGone extends Error {
  override readonly name = 'MatchGone';
}

const freshId = (): string => freshSecret().slice(0, 16);

function seatsFor({ level, levels = [], people = [''], ...request }: MatchRequest): Seat[] {
  const table = tableOf(request);
  const peopleSides = seatsOf(table)
    .filter((seat) => people[seat] !== undefined)
    .map((seat) => sideOf(table, seat));
  return seatsOf(table).map((seat) => {
    const name = people[seat];
    if (name !== undefined) return { name };
    // The level is the opponents'. A weak partner would make an easy match harder.
    const bot = levels[seat] ?? (peopleSides.includes(sideOf(table, seat)) ? 'hard' : level);
    return { name: '', computer: { bot, build: BUILDS[bot] } };
  });
}

function termsOf(request: MatchRequest, id: string, secret: string): Terms {
  const { level: _level, levels: _levels, people: _people, ...terms } = request;
  return { ...terms, id, secret, seats: seatsFor(request) };
}

/** A sealed match is finished or given up before another of its kind. Each date's daily deal is a kind of its own. */
function standsInTheWay({ isOver, mode }: WaitingMatch, request: MatchRequest): boolean {
  const asked = request.mode;
  if (isOver || mode.kind !== asked.kind) return false;
  return mode.kind !== 'daily' || asked.kind !== 'daily' || mode.date === asked.date;
}

async function startIn(
  entries: Entries,
  request: MatchRequest,
  id: string,
): Promise<WaitingMatch | undefined> {
  const waiting = (await summariesIn(entries)).find((each) => standsInTheWay(each, request));
  if (waiting) return waiting;
  const { secret = '', cut } = request.secret ? request : await takeNextMatch(entries);
  let { mode } = request;
  if (mode.kind === 'daily' && (await dailyResultsIn(entries, mode.date)).length > 0) {
    mode = { ...mode, replay: true };
  }
  const match = openMatch({ ...termsOf(request, id, secret), mode, cut: request.cut ?? cut });
  const early = mode.kind === 'daily' && mode.date > today();
  putMatch(entries, id, { match, touchedAt: Date.now(), early });
  return undefined;
}

/** Deals a match, unless one of its kind is waiting. A daily deal is resumed, and a lesson never stored. */
export async function startMatch(asked: MatchRequest): Promise<Started> {
  const id = freshId();
  const { mode } = asked;
  if (mode.kind === 'lesson') {
    const match = openMatch(termsOf(asked, id, asked.secret ?? freshSecret()));
    return { connection: connectTo(inMemory(id), match) };
  }
  const request = mode.kind === 'daily' ? { ...asked, secret: dailySecret(mode.date) } : asked;
  const stores = [...MATCH_STORES, 'facts', 'results'] as const;
  const waiting = await change(stores, (entries) => startIn(entries, request, id));
  if (waiting)
    return mode.kind === 'daily' ? { connection: await resumeMatch(waiting.id) } : { waiting };
  if (request.secret === undefined) void keepSuggestedChoice();
  void checkPersistence();
  return { connection: await resumeMatch(id) };
}

export function dailyRequest(date: string): MatchRequest {
  return { mode: { kind: 'daily', date }, table: 'classic-fives', level: 'hard' };
}

/** A new sealed match with the same table and players. */
export function rematchOf(projection: Projection): MatchRequest {
  const { mode, table, house, target, seats } = projection;
  const isShared = mode.kind === 'device';
  return {
    mode: { kind: isShared ? 'device' : 'solo' },
    table,
    house,
    target,
    level: chosenLevelOf(projection) ?? 'medium',
    ...(isShared && {
      people: seats.map(({ name, computer }) => (computer ? undefined : name)),
      levels: seats.map(({ computer }) => LEVELS.find((level) => level === computer?.bot)),
    }),
  };
}

/** Connects to a match as it is stored now. Rejects with `MatchGone` when it is gone. */
export async function resumeMatch(id: string): Promise<Connection> {
  const kept = await change(MATCH_STORES, async (entries) => {
    const found = await getMatchOrFail(entries, id);
    // A reload returns to the match that was opened last.
    const isBehind = (await summariesIn(entries))[0]?.id !== id;
    if (found && isBehind && !project(found.match, undefined).result) {
      putMatch(entries, id, { ...found, touchedAt: Date.now() });
    }
    return found;
  });
  if (!kept) throw new MatchGone(`match ${id} is no longer stored`);
  return connectTo(inStorage(id), kept.match);
}

/** Ends a waiting match as a loss. One that has ended already stays as it ended. */
export async function giveUpMatch(id: string): Promise<void> {
  const connection = await resumeMatch(id).catch((error: unknown) => {
    if (!(error instanceof MatchGone)) throw error;
  });
  await connection?.send({ type: 'giveUp' });
  connection?.close();
}
