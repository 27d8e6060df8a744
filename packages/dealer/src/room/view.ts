// What one person may know of a room.

import { currentHand, scoresOf, seatsOf, tableOf } from '@boneyard/engine';
import { project, type Projection } from '../project.ts';
import type { Computer, Seat } from '../terms.ts';
import type { Setup } from './command.ts';
import { awaitedSeats } from './cut.ts';
import { deadlineOf } from './duty.ts';
import { allowsTalk } from './play.ts';
import { resultFor } from './results.ts';
import { freeSeats, isConnected, isInPlay, isPlaying, personIn } from './room.ts';
import type { Person, Room } from './room.ts';

export interface ShownPerson extends Pick<
  Person,
  'id' | 'name' | 'isBot' | 'seat' | 'lentSeat' | 'borrowedSeat' | 'absence' | 'claim'
> {
  /** Absent while they are connected. `AWAY_TIME` after it, their seat can be handed over or claimed. */
  readonly awaySince?: number;
}

export interface ShownCut {
  readonly seal: string;
  readonly seats: readonly Seat[];
  /** The computer that will play for anyone who is away or out of time. */
  readonly standIn: Computer;
  /** By seat. */
  readonly hashes: readonly (string | null)[];
  /** The seats whose hash, or whose part, has yet to come. */
  readonly awaited: readonly number[];
}

export interface RoomView extends Pick<
  Room,
  'id' | 'number' | 'time' | 'phase' | 'setup' | 'host' | 'missing' | 'ready' | 'tally' | 'talk'
> {
  /** This person's id. */
  readonly you: number;
  /** Whether anyone may join. */
  readonly isOpen: boolean;
  readonly people: readonly ShownPerson[];
  /** For each seat of the table, the level that the host has put there. */
  readonly computers: readonly (string | null)[];
  /** In the `cut` phase, once the server has sealed it. */
  readonly cut?: ShownCut;
  /** The match in play. Outside the `match` phase, the last one. */
  readonly match?: Projection;
  /** The last match that this person had a seat in, from its end until their next command. */
  readonly result?: Projection;
  /** When the cut fails, the next hand is dealt anyway, or the turn's clock runs out. */
  readonly deadline?: number;
  readonly canTalk: boolean;
}

function showPerson(person: Person): ShownPerson {
  const { id, name, isBot, seat, lentSeat, borrowedSeat, absence, claim, seenAt } = person;
  return {
    id,
    name,
    isBot,
    seat,
    lentSeat,
    borrowedSeat,
    absence,
    claim,
    awaySince: isConnected(person) ? undefined : seenAt,
  };
}

/** Seats change in the lobby, so there the last match is shown by the seat that was held in it. */
function seatInMatch(room: Room, person: Person): number | undefined {
  return room.phase === 'match' ? person.seat : person.lastSeat;
}

export function viewFor(room: Room, person: Person): RoomView {
  const { id, number, time, phase, setup, host, missing, ready, tally, talk, cut, match } = room;
  return {
    id,
    number,
    time,
    phase,
    setup,
    host,
    you: person.id,
    isOpen: room.openSince !== undefined,
    people: room.people.map(showPerson),
    computers: seatsOf(tableOf(setup)).map((seat) => room.computers[seat] ?? null),
    cut: cut && {
      seal: cut.seal,
      seats: cut.seats,
      standIn: room.standIn!,
      hashes: cut.hashes,
      awaited: awaitedSeats(cut),
    },
    missing,
    match: match && project(match, seatInMatch(room, person)),
    result: resultFor(room, person.key),
    deadline: deadlineOf(room),
    ready,
    tally,
    talk,
    canTalk: isPlaying(person) && allowsTalk(room),
  };
}

/** What the link alone shows, before its holder joins. */
export interface RoomPreview {
  readonly phase: Room['phase'];
  readonly setup: Setup;
  /** The names of the people in seats, in seat order. */
  readonly names: readonly string[];
  /** Whether joining now would give a seat. */
  readonly hasFreeSeat: boolean;
  /** Whether it shows a match that has ended. */
  readonly isOver: boolean;
}

export function previewOf(room: Room): RoomPreview {
  const { phase, setup } = room;
  const names = seatsOf(tableOf(setup)).flatMap((seat) => personIn(room, seat)?.name ?? []);
  const hasFreeSeat = phase === 'lobby' && freeSeats(room).length > 0;
  return { phase, setup, names, hasFreeSeat, isOver: phase === 'match' && !isInPlay(room) };
}

/** A line of the public list. */
export interface OpenTable extends Pick<RoomPreview, 'setup' | 'names'> {
  readonly room: string;
  readonly freeSeats: number;
}

export function openTableOf(room: Room): OpenTable {
  const { setup, names } = previewOf(room);
  return { room: room.id, setup, names, freeSeats: freeSeats(room).length };
}

/** A line of the menu's list. */
export interface RoomSummary extends RoomPreview {
  readonly seat?: number;
  /** The names of the others who have a seat and have not left, in seat order. */
  readonly others: readonly string[];
  readonly hasLeft: boolean;
  /** Whether the room waits for this person: for a part, an action, the next hand or a rematch. */
  readonly isYourTurn: boolean;
  /** Each side's, in the `match` phase. */
  readonly scores?: readonly number[];
  readonly activeAt: number;
}

function isAwaited(room: Room, { id, seat, absence }: Person): boolean {
  if (room.phase === 'lobby' || seat === undefined || absence === 'left') return false;
  if (room.phase === 'cut') return room.cut !== undefined && awaitedSeats(room.cut).includes(seat);
  const { ready } = room;
  if (!isInPlay(room)) return ready.length > 0 && !ready.includes(id);
  const { outcome, turn } = currentHand(room.match.match);
  return outcome ? !ready.includes(id) : turn === seat;
}

/** The names of those whom the person with this id plays with, or watches. */
export function companyOf(
  { people }: { readonly people: readonly ShownPerson[] },
  id: number,
): string[] {
  return people
    .filter((each) => each.id !== id && each.seat !== undefined && each.absence !== 'left')
    .toSorted((a, b) => a.seat! - b.seat!)
    .map(({ name }) => name);
}

export function summaryFor(room: Room, person: Person): RoomSummary {
  return {
    ...previewOf(room),
    seat: person.seat,
    others: companyOf(room, person.id),
    hasLeft: person.absence === 'left',
    isYourTurn: isAwaited(room, person),
    scores: room.phase === 'match' ? scoresOf(room.match!.match) : undefined,
    activeAt: room.activeAt,
  };
}
