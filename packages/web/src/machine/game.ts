// A match as the page plays it: the engine's match, with who sits where and how it was helped.

import { BUILDS, type Level } from '@boneyard/ai-wasm';
import {
  actInMatch,
  botAt,
  chainFrom,
  currentHand,
  dealHand,
  freshSecret,
  isPlay,
  recordOf,
  rewind,
  seatsOf,
  sideOf,
  startMatch,
  TABLES,
  winningSide,
  withHand,
  type Action,
  type Hand,
  type Match,
  type MatchRecord,
  type Player,
  type Table,
  type TableId,
} from '@boneyard/engine';
import type { LessonId } from './lessons.ts';

/** The player always sits in seat 0. */
export const YOU = 0;

export interface Game {
  readonly id: string;
  /** Counts every change, so that two tabs can tell which is ahead. */
  readonly revision: number;
  /** The seal, then every seed. Nothing past the finished hands may be shown or exported. */
  readonly chain: readonly string[];
  readonly match: Match;
  readonly level: Level;
  readonly players: readonly Player[];
  readonly assisted: boolean;
  readonly givenUp: boolean;
  /** Hard could not run, and the player chose Medium in its place. */
  readonly withoutHard: boolean;
  /** The date of a daily deal. */
  readonly daily?: string;
  readonly lesson?: LessonId;
}

export interface Terms {
  readonly table: TableId;
  readonly level: Level;
  readonly chain: readonly string[];
  readonly target?: number;
  readonly cut?: string;
  readonly daily?: string;
}

export function freshChain(): string[] {
  return chainFrom(freshSecret());
}

const COMPASS: Record<number, readonly string[]> = {
  2: ['You', 'Computer'],
  3: ['You', 'West', 'East'],
  4: ['You', 'West', 'North', 'East'],
};

function isPartner(table: Table, seat: number): boolean {
  return seat !== YOU && sideOf(table, seat) === sideOf(table, YOU);
}

function playersAt(table: Table, level: Level): Player[] {
  return seatsOf(table).map((seat) => {
    const name = isPartner(table, seat) ? 'Partner' : COMPASS[table.seats]![seat]!;
    const bot = isPartner(table, seat) ? 'hard' : level;
    return seat === YOU ? { name } : { name, bot, build: BUILDS[bot] };
  });
}

export function startGame({ table, level, chain, target, cut, daily }: Terms): Game {
  return dealNext({
    id: freshSecret().slice(0, 16),
    revision: 0,
    chain,
    match: startMatch(TABLES[table], { target, cut }),
    level,
    players: playersAt(TABLES[table], level),
    assisted: false,
    givenUp: false,
    withoutHard: false,
    daily,
  });
}

export function revise(game: Game, changes: Partial<Game>): Game {
  return { ...game, ...changes, revision: game.revision + 1 };
}

export function handOf(game: Game): Hand {
  return currentHand(game.match);
}

/** Tells one deal from every other, in this match or another. */
export function dealKeyOf(game: Game): string {
  return `${game.id} ${game.match.hands.length}`;
}

export function dealNext(game: Game): Game {
  return revise(game, { match: dealHand(game.match, game.chain[game.match.hands.length + 1]!) });
}

export function isFinished(game: Game): boolean {
  return game.givenUp || winningSide(game.match) !== undefined;
}

export function youWon(game: Game): boolean {
  return winningSide(game.match) === sideOf(game.match.table, YOU);
}

export function levelAt(game: Game, seat: number): Level {
  const level = isPartner(game.match.table, seat) ? 'hard' : game.level;
  return level === 'hard' && game.withoutHard ? 'medium' : level;
}

/** Notes for the audit when a seat is played by another level or build than its record says. */
function noteBot(game: Game, seat: number): readonly Player[] {
  const player = game.players[seat]!;
  const place = { hand: game.match.hands.length, action: handOf(game).steps.length + 1 };
  const noted = botAt(player, place.hand, place.action);
  const bot = levelAt(game, seat);
  if (seat === YOU || (noted.bot === bot && noted.build === BUILDS[bot])) return game.players;
  const changes = [...(player.changes ?? []), { ...place, bot, build: BUILDS[bot] }];
  return game.players.with(seat, { ...player, changes });
}

export function takeAction(game: Game, action: Action): Game {
  return revise(game, {
    players: noteBot(game, handOf(game).turn),
    match: actInMatch(game.match, action),
  });
}

/** The index of the player's last play in the hand, or -1. */
export function yourLastPlay(hand: Hand): number {
  return hand.steps.findLastIndex((step) => step.seat === YOU && isPlay(step.action));
}

export function takeBack(game: Game): Game {
  const kept = yourLastPlay(handOf(game));
  const handNumber = game.match.hands.length;
  const players = game.players.map((player) => {
    const changes = player.changes?.filter(
      (change) => change.hand < handNumber || change.action <= kept,
    );
    return changes ? { ...player, changes } : player;
  });
  return revise(game, {
    players,
    assisted: true,
    match: withHand(game.match, rewind(handOf(game), kept)),
  });
}

function isPublic(game: Game): boolean {
  return game.daily !== undefined || game.lesson !== undefined;
}

/** The finished hands, and the last one too once the match is given up. */
export function recordOfGame(game: Game): MatchRecord {
  const { players, assisted, givenUp } = game;
  return recordOf(game.match, { players, assisted, givenUp, public: isPublic(game) });
}
